#include "vector_max.h"

#include <ppc/author.h>

#include "families/integer_fold/fold.h"
#include "families/integer_vector/extremes.h"

static void oracle(const ppc_input *in, ppc_output *out) {
  out->max = (int32_t)integer_fold(PPC_MAX, in->values, 0, in->n, 1);
}

PPC_PROBLEM(.title = "Maximum of a vector", INTEGER_VECTOR_EXTREME, .oracle = oracle);
