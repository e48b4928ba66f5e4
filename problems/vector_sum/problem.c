#include "vector_sum.h"

#include <ppc/author.h>

static bool valid(const ppc_input *in) { return in->n >= 0; }

static void add(ppc_cases *cases, int n, const char *kind, int32_t low, int32_t high) {
  ppc_draft draft = ppc_cases_add(cases, &(ppc_input){.n = n}, "n%d_%s", n, kind);
  ppc_fill_int32(draft.random, draft.in->values, n, low, high);
}

static void cases(ppc_cases *cases, int ranks) {
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    int n = ppc_edge_size(ranks, i);
    // Values of one sign cannot cancel, so a lost or repeated element always shows.
    add(cases, n, "positive", 1, 99);
    if (n == 0) continue;
    add(cases, n, "negative", -99, -1);
    add(cases, n, "mixed", INT32_MIN, INT32_MAX);
    add(cases, n, "largest", INT32_MAX, INT32_MAX);
    add(cases, n, "smallest", INT32_MIN, INT32_MIN);
  }
  add(cases, 5, "zeros", 0, 0);
  add(cases, 840, "positive", 1, 99);  // divisible by every rank count up to 8
  add(cases, -1, "invalid", 0, 0);
  add(cases, INT32_MIN, "invalid", 0, 0);
}

static void shared_case(ppc_cases *cases, int ranks) {
  add(cases, 100003, "positive", 1, INT32_MAX);
}

static void large_cases(ppc_cases *cases, int ranks, int share) {
  add(cases, ranks * share, "large", 1, INT32_MAX);
}

static void timed_case(ppc_cases *cases, int ranks) { add(cases, 2000003, "timed", 1, INT32_MAX); }

static void oracle(const ppc_input *in, ppc_output *out) {
  for (int i = 0; i < in->n; i++) out->sum += in->values[i];
}

PPC_PROBLEM(.title = "Sum of a vector", .valid = valid, .valid_when = "n >= 0", .cases = cases,
            .large_cases = large_cases, .oracle = oracle,
            .sharing = {.add_case = shared_case, .idle_ranks = 1},
            .timing = {.add_case = timed_case,
                       .baseline = "seq",
                       .baseline_seconds = 0.012,
                       .target_speedup = 2.6});
