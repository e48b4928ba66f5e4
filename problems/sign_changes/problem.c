#include "sign_changes.h"

#include <ppc/author.h>

#include "families/integer_vector/pair_counts.h"

static void oracle(const ppc_input *in, ppc_output *out) {
  for (int i = 1; i < in->n; i++) out->count += (int64_t)in->values[i - 1] * in->values[i] < 0;
}

PPC_PROBLEM(.title = "Sign changes between neighbours", INTEGER_VECTOR_PAIR_COUNT,
            .oracle = oracle);
