#include "column_max.h"

#include <ppc/author.h>

#include "families/integer_fold/fold.h"
#include "families/integer_matrix/extremes.h"

static void oracle(const ppc_input *in, ppc_output *out) {
  for (int j = 0; j < in->columns; j++) {
    out->maxima[j] = (int32_t)integer_fold(PPC_MAX, in->values, j, in->rows, in->columns);
  }
}

PPC_PROBLEM(.title = "Column maxima of a matrix", INTEGER_MATRIX_NOT_EMPTY,
            .cases = integer_matrix_line_extreme_cases, .large_cases = integer_matrix_extreme_large,
            .oracle = oracle);
