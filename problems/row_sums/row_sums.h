#pragma once

#define PPC_PROBLEM_ID row_sums

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  ARRAY(int64_t, sums, in->rows, ON_ROOT, "sums[i] is the sum of row i; 0 if the row is empty")

#include <ppc/families/integer_matrix.h>
#include <ppc/fields.h>
