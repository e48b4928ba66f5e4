#pragma once

#define PPC_PROBLEM_ID string_mismatches

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  SCALAR(int, count, ON_ROOT, "the positions at which a and b differ, or only one has a byte")

#include <ppc/families/string_pair.h>
#include <ppc/fields.h>
