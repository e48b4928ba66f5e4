#include "matrix_max.h"

#include <ppc/author.h>

#include "families/integer_fold/fold.h"
#include "families/integer_matrix/extremes.h"

static void oracle(const ppc_input *in, ppc_output *out) {
  out->max = (int32_t)integer_fold(PPC_MAX, in->values, 0, in->rows * in->columns, 1);
}

PPC_PROBLEM(.title = "Maximum of a matrix", INTEGER_MATRIX_NOT_EMPTY,
            .cases = integer_matrix_whole_extreme_cases,
            .large_cases = integer_matrix_extreme_large, .oracle = oracle);
