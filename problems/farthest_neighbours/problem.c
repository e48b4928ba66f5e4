#include "farthest_neighbours.h"

#include <ppc/author.h>

#include "families/integer_vector/gaps.h"

static void oracle(const ppc_input *in, ppc_output *out) {
  out->index = integer_vector_find_gap(in, PPC_MAX, &out->gap);
}

PPC_PROBLEM(.title = "Most different neighbours", INTEGER_VECTOR_GAP, .oracle = oracle);
