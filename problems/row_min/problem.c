#include "row_min.h"

#include <ppc/author.h>

#include "families/integer_fold/fold.h"
#include "families/integer_matrix/extremes.h"

static void oracle(const ppc_input *in, ppc_output *out) {
  for (int i = 0; i < in->rows; i++) {
    out->minima[i] =
        (int32_t)integer_fold(PPC_MIN, in->values, (int64_t)i * in->columns, in->columns, 1);
  }
}

PPC_PROBLEM(.title = "Row minima of a matrix", INTEGER_MATRIX_NOT_EMPTY,
            .cases = integer_matrix_line_extreme_cases, .large_cases = integer_matrix_extreme_large,
            .oracle = oracle);
