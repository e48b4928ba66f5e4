#pragma once

#define PPC_PROBLEM_ID vector_mean

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  SCALAR(double, mean, ON_ROOT, "the sum of the values, divided by n")

#include <ppc/families/integer_vector.h>
#include <ppc/fields.h>
