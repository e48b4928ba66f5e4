#pragma once

#define PPC_PROBLEM_ID string_order

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX)                                                         \
  SCALAR(int, order, ON_ROOT, "-1 if a comes before b, 0 if they are equal, 1 if a comes after b") \
  SCALAR(int, prefix, ON_ROOT, "how many bytes at the start of a and b are the same")

#include <ppc/families/string_pair.h>
#include <ppc/fields.h>
