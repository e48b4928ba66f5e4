#pragma once

#define PPC_PROBLEM_ID gauss_rows

#include <ppc/families/linear_system.h>
#include <ppc/fields.h>
