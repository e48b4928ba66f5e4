#pragma once

#define PPC_PROBLEM_ID count_even

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)             \
  SCALAR(int, n, ON_ALL, "how many values there are") \
  ARRAY(int32_t, values, in->n, ON_ROOT, "the vector")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) SCALAR(int, count, ON_ROOT, "how many of them are even")

#include <ppc/fields.h>
