#include "matrix_min.h"

#include <ppc/author.h>

#include "families/integer_fold/fold.h"
#include "families/integer_matrix/extremes.h"

static void oracle(const ppc_input *in, ppc_output *out) {
  out->min = (int32_t)integer_fold(PPC_MIN, in->values, 0, in->rows * in->columns, 1);
}

PPC_PROBLEM(.title = "Minimum of a matrix", INTEGER_MATRIX_NOT_EMPTY,
            .cases = integer_matrix_whole_extreme_cases,
            .large_cases = integer_matrix_extreme_large, .oracle = oracle);
