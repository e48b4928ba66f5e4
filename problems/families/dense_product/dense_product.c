#include "dense_product.h"

#include <ppc/author.h>

#include "arithmetic.h"

static bool valid(const ppc_input *in) { return in->m >= 0 && in->k >= 0 && in->n >= 0; }

static dense_factors factors(const ppc_input *in) {
  return (dense_factors){in->m, in->k, in->n, in->a, in->b};
}

static bool promised(const ppc_input *in, ppc_objection *why) {
  return dense_product_is_bounded(factors(in), 1e150, why);
}

static ppc_draft add(ppc_cases *cases, int m, int k, int n, const char *kind) {
  return ppc_cases_add(cases, &(ppc_input){.m = m, .k = k, .n = n}, "m%d_k%d_n%d_%s", m, k, n,
                       kind);
}

static void add_whole(ppc_cases *cases, int m, int k, int n) {
  ppc_draft draft = add(cases, m, k, n, "whole");
  dense_product_fill_whole(factors(draft.in), draft.random);
}

static void add_real(ppc_cases *cases, int m, int k, int n, const char *kind, double scale) {
  ppc_draft draft = add(cases, m, k, n, kind);
  dense_product_fill_real(factors(draft.in), draft.random, scale);
}

static void cases(ppc_cases *cases, int ranks) {
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    int size = ppc_edge_size(ranks, i);
    add_whole(cases, size, 2, 3);
    add_real(cases, size, 5, 2, "real", 1);
    add_real(cases, ranks + 1, size, 3, "real", 1);
    add_real(cases, ranks + 2, 3, size, "real", 1);
  }
  add_whole(cases, 0, 0, 0);
  add_whole(cases, 1, 1, 1);
  add_whole(cases, ranks, ranks, ranks);
  add_real(cases, ranks + 1, 7, 3, "huge", 1e150);
  add_real(cases, ranks + 1, 7, 3, "tiny", 1e-150);
  add_real(cases, 2, 1009, 1, "real", 1);
  add_real(cases, 67, 53, 59, "real", 1);
  add(cases, -1, 2, 2, "invalid");
  add(cases, 2, -1, 2, "invalid");
  add(cases, 2, 2, -1, "invalid");
  add(cases, -2, -3, -2, "invalid");
}

static void shared_case(ppc_cases *cases, int ranks) {
  add_real(cases, 16 * ranks + 3, 19, 17, "shared", 1);
}

static void large_cases(ppc_cases *cases, int ranks, int share) {
  add_real(cases, ranks * share, 1, 2, "real", 1);
  add_real(cases, 2, share, 2, "real", 1);
  add_real(cases, 2, 1, ranks * share, "real", 1);
}

// Small, since many short repetitions give a steadier median than a few long ones. The simulated
// host is slow to match, so that messages weigh as they would with larger matrices.
static void timed_case(ppc_cases *cases, int ranks) {
  add_real(cases, ppc_timed_size(cases, 224, 2688), 100, 110, "timed", 1);
}

static void oracle(const ppc_input *in, ppc_output *out) {
  dense_product_multiply(factors(in), out->c);
}

static void tolerance(const ppc_input *in, ppc_output *allowed) {
  dense_product_tolerance(factors(in), allowed->c);
}

PPC_FAMILY(.valid = valid, .valid_when = "m >= 0, k >= 0 and n >= 0", .promised = promised,
           .cases = cases, .large_cases = large_cases, .oracle = oracle, .tolerance = tolerance,
           .sharing = {.add_case = shared_case, .idle_ranks = 1},
           .timing = {.add_case = timed_case,
                      .baseline = "seq",
                      .baseline_of = "matmul_rows",
                      .baseline_seconds = 0.015});
