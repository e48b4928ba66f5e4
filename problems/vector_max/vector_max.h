#pragma once

#define PPC_PROBLEM_ID vector_max

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) SCALAR(int32_t, max, ON_ROOT, "the greatest value")

#include <ppc/families/integer_vector.h>
#include <ppc/fields.h>
