#pragma once

#define PPC_PROBLEM_ID row_min

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  ARRAY(int32_t, minima, in->rows, ON_ROOT, "minima[i] is the least value in row i")

#include <ppc/families/integer_matrix.h>
#include <ppc/fields.h>
