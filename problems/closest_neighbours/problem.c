#include "closest_neighbours.h"

#include <ppc/author.h>

#include "families/integer_vector/gaps.h"

static void oracle(const ppc_input *in, ppc_output *out) {
  out->index = integer_vector_find_gap(in, PPC_MIN, &out->gap);
}

PPC_PROBLEM(.title = "Closest neighbours", INTEGER_VECTOR_GAP, .oracle = oracle);
