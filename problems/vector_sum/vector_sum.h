#pragma once

#define PPC_PROBLEM_ID vector_sum

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)             \
  SCALAR(int, n, ON_ALL, "how many values there are") \
  ARRAY(int32_t, values, in->n, ON_ROOT, "the vector")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  SCALAR(int64_t, sum, ON_ROOT, "the sum of the values; 0 if there are none")

#include <ppc/fields.h>
