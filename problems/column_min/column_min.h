#pragma once

#define PPC_PROBLEM_ID column_min

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  ARRAY(int32_t, minima, in->columns, ON_ROOT, "minima[j] is the least value in column j")

#include <ppc/families/integer_matrix.h>
#include <ppc/fields.h>
