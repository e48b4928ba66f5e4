#pragma once

#define PPC_PROBLEM_ID order_violations

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  SCALAR(int, count, ON_ROOT, "how many i have values[i] > values[i + 1]")

#include <ppc/families/integer_vector.h>
#include <ppc/fields.h>
