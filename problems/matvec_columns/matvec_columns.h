#pragma once

#define PPC_PROBLEM_ID matvec_columns

#include <ppc/families/matrix_vector.h>
#include <ppc/fields.h>
