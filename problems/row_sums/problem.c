#include "row_sums.h"

#include <ppc/author.h>

#include "families/integer_fold/fold.h"

static void oracle(const ppc_input *in, ppc_output *out) {
  for (int i = 0; i < in->rows; i++) {
    out->sums[i] = integer_fold(PPC_SUM, in->values, (int64_t)i * in->columns, in->columns, 1);
  }
}

PPC_PROBLEM(.title = "Row sums of a matrix", .oracle = oracle);
