#pragma once

#define PPC_PROBLEM_ID column_sums

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX)   \
  ARRAY(int64_t, sums, in->columns, ON_ROOT, \
        "sums[j] is the sum of column j; 0 if the column is empty")

#include <ppc/families/integer_matrix.h>
#include <ppc/fields.h>
