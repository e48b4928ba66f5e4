#pragma once

#define PPC_PROBLEM_ID gauss_columns

#include <ppc/families/linear_system.h>
#include <ppc/fields.h>
