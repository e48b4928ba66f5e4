#include "vector_min.h"

#include <ppc/author.h>

#include "families/integer_fold/fold.h"
#include "families/integer_vector/extremes.h"

static void oracle(const ppc_input *in, ppc_output *out) {
  out->min = (int32_t)integer_fold(PPC_MIN, in->values, 0, in->n, 1);
}

PPC_PROBLEM(.title = "Minimum of a vector", INTEGER_VECTOR_EXTREME, .oracle = oracle);
