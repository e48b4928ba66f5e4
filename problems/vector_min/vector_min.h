#pragma once

#define PPC_PROBLEM_ID vector_min

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) SCALAR(int32_t, min, ON_ROOT, "the least value")

#include <ppc/families/integer_vector.h>
#include <ppc/fields.h>
