#include "matrix_vector.h"

#include <ppc/author.h>

#include "families/dense_product/arithmetic.h"

static bool valid(const ppc_input *in) { return in->m >= 0 && in->n >= 0; }

// The vector is a matrix of one column.
static dense_factors factors(const ppc_input *in) {
  return (dense_factors){in->m, in->n, 1, in->a, in->x};
}

static bool promised(const ppc_input *in, ppc_objection *why) {
  return dense_product_is_bounded(factors(in), 1e100, why);
}

static ppc_draft add(ppc_cases *cases, int m, int n, const char *kind) {
  return ppc_cases_add(cases, &(ppc_input){.m = m, .n = n}, "m%d_n%d_%s", m, n, kind);
}

static void add_whole(ppc_cases *cases, int m, int n) {
  ppc_draft draft = add(cases, m, n, "whole");
  dense_product_fill_whole(factors(draft.in), draft.random);
}

static void add_real(ppc_cases *cases, int m, int n, const char *kind, double scale) {
  ppc_draft draft = add(cases, m, n, kind);
  dense_product_fill_real(factors(draft.in), draft.random, scale);
}

static void cases(ppc_cases *cases, int ranks) {
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    int size = ppc_edge_size(ranks, i);
    add_whole(cases, size, 3);
    add_whole(cases, 2, size);
    add_real(cases, size, ranks + 2, "real", 1);
    add_real(cases, ranks + 1, size, "real", 1);
  }
  add_whole(cases, 0, 0);
  add_whole(cases, 1, 1);
  add_whole(cases, ranks, ranks);
  add_real(cases, ranks + 1, ranks + 3, "huge", 1e100);
  add_real(cases, ranks + 1, ranks + 3, "tiny", 1e-100);
  add_real(cases, 1, 1009, "real", 1);
  add_real(cases, 1009, 1, "real", 1);
  add(cases, -1, 2, "invalid");
  add(cases, 2, -1, "invalid");
  add(cases, -2, -3, "invalid");
}

// Large enough that bands of a size rounded up leave no rank without one.
static void shared_case(ppc_cases *cases, int ranks) {
  add_real(cases, 8 * ranks + 3, 8 * ranks + 5, "shared", 1);
}

static void large_cases(ppc_cases *cases, int ranks, int share) {
  add_real(cases, ranks * share, 2, "real", 1);
  add_real(cases, 2, ranks * share, "real", 1);
}

// Each value is sent once and used once, so only a slow host gains from sending it.
static void timed_case(ppc_cases *cases, int ranks) { add_real(cases, 808, 1000, "timed", 1); }

static void oracle(const ppc_input *in, ppc_output *out) {
  dense_product_multiply(factors(in), out->y);
}

static void tolerance(const ppc_input *in, ppc_output *allowed) {
  dense_product_tolerance(factors(in), allowed->y);
}

PPC_FAMILY(.valid = valid, .valid_when = "m >= 0 and n >= 0", .promised = promised, .cases = cases,
           .large_cases = large_cases, .oracle = oracle, .tolerance = tolerance,
           .sharing = {.add_case = shared_case, .idle_ranks = 1},
           .timing = {.add_case = timed_case,
                      .baseline = "seq",
                      .baseline_of = "matvec_rows",
                      .baseline_seconds = 0.02});
