#include "dense_product.h"

#include <math.h>
#include <ppc/author.h>

static bool valid(const ppc_input *in) { return in->m >= 0 && in->k >= 0 && in->n >= 0; }

static ppc_draft add(ppc_cases *cases, int m, int k, int n, const char *kind) {
  return ppc_cases_add(cases, &(ppc_input){.m = m, .k = k, .n = n}, "m%d_k%d_n%d_%s", m, k, n,
                       kind);
}

// Small whole numbers, so that a wrong cell can be worked out by hand.
static void add_whole(ppc_cases *cases, int m, int k, int n) {
  ppc_draft draft = add(cases, m, k, n, "whole");
  for (int i = 0; i < m * k; i++) draft.in->a[i] = (double)ppc_random_int(draft.random, 1, 9);
  for (int i = 0; i < k * n; i++) draft.in->b[i] = (double)ppc_random_int(draft.random, 1, 9);
}

static void add_real(ppc_cases *cases, int m, int k, int n, const char *kind, double scale) {
  ppc_draft draft = add(cases, m, k, n, kind);
  ppc_fill_real(draft.random, draft.in->a, (int64_t)m * k, -scale, scale);
  ppc_fill_real(draft.random, draft.in->b, (int64_t)k * n, -scale, scale);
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

// Small, since many short repetitions give a steadier median than a few long ones. The simulated
// host is slow to match, so that messages weigh as they would with larger matrices.
static void timed_case(ppc_cases *cases, int ranks) { add_real(cases, 224, 100, 110, "timed", 1); }

static void multiply(const ppc_input *in, double *c, bool magnitudes) {
  for (int64_t i = 0; i < in->m; i++) {
    for (int64_t l = 0; l < in->k; l++) {
      double factor = in->a[i * in->k + l];
      for (int64_t j = 0; j < in->n; j++) {
        double term = factor * in->b[l * in->n + j];
        c[i * in->n + j] += magnitudes ? fabs(term) : term;
      }
    }
  }
}

static void oracle(const ppc_input *in, ppc_output *out) { multiply(in, out->c, false); }

static void tolerance(const ppc_input *in, ppc_output *allowed) {
  multiply(in, allowed->c, true);
  for (int64_t i = 0; i < (int64_t)in->m * in->n; i++) {
    allowed->c[i] = ppc_sum_tolerance(in->k, allowed->c[i]);
  }
}

PPC_FAMILY(.valid = valid, .valid_when = "m >= 0, k >= 0 and n >= 0", .cases = cases,
           .oracle = oracle, .tolerance = tolerance,
           .sharing = {.add_case = shared_case, .idle_ranks = 1},
           .timing = {.add_case = timed_case,
                      .baseline = "seq",
                      .baseline_of = "matmul_rows",
                      .baseline_seconds = 0.015});
