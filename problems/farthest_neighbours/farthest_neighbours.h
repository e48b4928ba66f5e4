#pragma once

#define PPC_PROBLEM_ID farthest_neighbours

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX)                                                       \
  SCALAR(int, index, ON_ROOT, "the smallest i at which values[i] and values[i + 1] differ most") \
  SCALAR(int64_t, gap, ON_ROOT, "|values[index + 1] - values[index]|")

#include <ppc/families/integer_vector.h>
#include <ppc/fields.h>
