#include "matrix_sum.h"

#include <ppc/author.h>

#include "families/integer_fold/fold.h"

static void oracle(const ppc_input *in, ppc_output *out) {
  out->sum = integer_fold(PPC_SUM, in->values, 0, in->rows * in->columns, 1);
}

PPC_PROBLEM(.title = "Sum of a matrix", .oracle = oracle);
