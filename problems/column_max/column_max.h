#pragma once

#define PPC_PROBLEM_ID column_max

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  ARRAY(int32_t, maxima, in->columns, ON_ROOT, "maxima[j] is the greatest value in column j")

#include <ppc/families/integer_matrix.h>
#include <ppc/fields.h>
