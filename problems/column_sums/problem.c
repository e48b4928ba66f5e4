#include "column_sums.h"

#include <ppc/author.h>

#include "families/integer_fold/fold.h"

static void oracle(const ppc_input *in, ppc_output *out) {
  for (int j = 0; j < in->columns; j++) {
    out->sums[j] = integer_fold(PPC_SUM, in->values, j, in->rows, in->columns);
  }
}

PPC_PROBLEM(.title = "Column sums of a matrix", .oracle = oracle);
