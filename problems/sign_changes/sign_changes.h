#pragma once

#define PPC_PROBLEM_ID sign_changes

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  SCALAR(int, count, ON_ROOT, "how many pairs of neighbours have one value above 0 and one below")

#include <ppc/families/integer_vector.h>
#include <ppc/fields.h>
