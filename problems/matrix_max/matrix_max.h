#pragma once

#define PPC_PROBLEM_ID matrix_max

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  SCALAR(int32_t, max, ON_ROOT, "the greatest value in the matrix")

#include <ppc/families/integer_matrix.h>
#include <ppc/fields.h>
