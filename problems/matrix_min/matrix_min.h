#pragma once

#define PPC_PROBLEM_ID matrix_min

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  SCALAR(int32_t, min, ON_ROOT, "the least value in the matrix")

#include <ppc/families/integer_matrix.h>
#include <ppc/fields.h>
