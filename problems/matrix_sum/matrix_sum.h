#pragma once

#define PPC_PROBLEM_ID matrix_sum

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  SCALAR(int64_t, sum, ON_ROOT, "the sum of all cells; 0 if there are none")

#include <ppc/families/integer_matrix.h>
#include <ppc/fields.h>
