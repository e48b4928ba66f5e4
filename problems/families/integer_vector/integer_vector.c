// The family's own cases suit a problem in which every value counts, such as a mean.
#include "integer_vector.h"

#include <ppc/author.h>

#include "drafts.h"

static bool valid(const ppc_input *in) { return in->n >= 0; }

// Blocks of it differ in their sums and in their means, and no value can cancel another.
static void add_ramp(ppc_cases *cases, int n) {
  ppc_draft draft = integer_vector_add(cases, n, n > 0 ? "ramp" : "empty");
  int32_t first = (int32_t)ppc_random_int(draft.random, 1, 50);
  for (int i = 0; i < n; i++) draft.in->values[i] = first + i;
}

static void cases(ppc_cases *cases, int ranks) {
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    int n = ppc_edge_size(ranks, i);
    add_ramp(cases, n);
    if (n > 0) integer_vector_add_random(cases, n, "mixed", INT32_MIN, INT32_MAX);
  }
  add_ramp(cases, INTEGER_VECTOR_EVEN_LENGTH);
  integer_vector_add(cases, 5, "zeros");
  integer_vector_add_random(cases, ranks + 1, "negative", -99, -1);
  integer_vector_add_limits(cases, 1);
  integer_vector_add_limits(cases, 2 * ranks + 1);
  integer_vector_add_swings(cases, 2 * ranks, "swings", 99);
  integer_vector_add_invalid(cases);
}

static void shared_case(ppc_cases *cases, int ranks) {
  integer_vector_add_random(cases, integer_vector_shared_length(ranks), "shared", 1, INT32_MAX);
}

static void large_cases(ppc_cases *cases, int ranks, int share) {
  integer_vector_add_random(cases, ranks * share, "large", 1, INT32_MAX);
}

static void timed_case(ppc_cases *cases, int ranks) {
  integer_vector_add_random(cases, INTEGER_VECTOR_TIMED_LENGTH, "timed", 1, INT32_MAX);
}

// Sending the values takes most of the time, so the target is low.
PPC_FAMILY(.valid = valid, .valid_when = "n >= 0", .cases = cases, .large_cases = large_cases,
           .review = {"Does each rank work on its own part of the vector, and not on all of it?"},
           .sharing = {.add_case = shared_case, .idle_ranks = 1},
           .timing = {.add_case = timed_case,
                      .baseline = "seq",
                      .baseline_seconds = 0.012,
                      .target_speedup = 2.6});
