#pragma once

#define PPC_PROBLEM_ID row_max

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  ARRAY(int32_t, maxima, in->rows, ON_ROOT, "maxima[i] is the greatest value in row i")

#include <ppc/families/integer_matrix.h>
#include <ppc/fields.h>
