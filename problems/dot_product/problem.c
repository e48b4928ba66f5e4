#include "dot_product.h"

#include <math.h>
#include <ppc/author.h>

static const double LARGEST_VALUE = 1e100;

static bool valid(const ppc_input *in) { return in->n >= 0; }

static bool promised(const ppc_input *in, ppc_objection *why) {
  for (int i = 0; i < in->n; i++) {
    if (fabs(in->a[i]) <= LARGEST_VALUE && fabs(in->b[i]) <= LARGEST_VALUE) continue;
    return ppc_reject(why, "a[%d] and b[%d] must be numbers between -%g and %g", i, i,
                      LARGEST_VALUE, LARGEST_VALUE);
  }
  return true;
}

static ppc_draft add(ppc_cases *cases, int n, const char *kind) {
  return ppc_cases_add(cases, &(ppc_input){.n = n}, "n%d_%s", n, kind);
}

// Small, so that the product can be worked out by hand, and positive, so that no term can cancel.
static void add_whole(ppc_cases *cases, int n) {
  ppc_draft draft = add(cases, n, "whole");
  for (int i = 0; i < n; i++) {
    draft.in->a[i] = (double)ppc_random_int(draft.random, 1, 9);
    draft.in->b[i] = (double)ppc_random_int(draft.random, 1, 9);
  }
}

static ppc_draft add_real(ppc_cases *cases, int n, const char *kind, double low, double high) {
  ppc_draft draft = add(cases, n, kind);
  ppc_fill_real(draft.random, draft.in->a, n, low, high);
  ppc_fill_real(draft.random, draft.in->b, n, low, high);
  return draft;
}

// The terms cancel in pairs, so the product is 0 but for the order of summation.
static void add_orthogonal(ppc_cases *cases, int half) {
  ppc_input *in = add_real(cases, 2 * half, "orthogonal", -1, 1).in;
  for (int i = 0; i < half; i++) {
    in->b[i] = in->a[half + i];
    in->b[half + i] = -in->a[i];
  }
}

static void cases(ppc_cases *cases, int ranks) {
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    int n = ppc_edge_size(ranks, i);
    add_whole(cases, n);
    if (n > 0) add_real(cases, n, "real", -1, 1);
  }
  add_whole(cases, 840);  // divisible by every rank count up to 8
  add_orthogonal(cases, ranks + 1);
  add_real(cases, ranks + 1, "huge", -LARGEST_VALUE, LARGEST_VALUE);
  add_real(cases, ranks + 1, "tiny", -1e-100, 1e-100);
  ppc_input *opposed = add_real(cases, ranks + 2, "negative", 1, 2).in;
  for (int i = 0; i < opposed->n; i++) opposed->b[i] *= -1;
  ppc_input *zeros = add(cases, 5, "zeros").in;
  for (int i = 0; i < zeros->n; i++) zeros->b[i] = -1;  // Each term is a negative zero.
  add(cases, -1, "invalid");
  add(cases, INT32_MIN, "invalid");
}

static void shared_case(ppc_cases *cases, int ranks) {
  add_real(cases, 512 * ranks + 3, "shared", 1, 2);
}

static void large_cases(ppc_cases *cases, int ranks, int share) {
  add_real(cases, ranks * share, "large", 1, 2);
}

static void timed_case(ppc_cases *cases, int ranks) { add_real(cases, 1000003, "timed", 1, 2); }

static void oracle(const ppc_input *in, ppc_output *out) {
  long double sum = 0;
  for (int i = in->n - 1; i >= 0; i--) sum += (long double)in->a[i] * in->b[i];
  out->product = (double)sum;
}

static void tolerance(const ppc_input *in, ppc_output *allowed) {
  double magnitude = 0;
  for (int i = 0; i < in->n; i++) magnitude += fabs(in->a[i] * in->b[i]);
  allowed->product = ppc_sum_tolerance(in->n, magnitude);
}

PPC_PROBLEM(.title = "Dot product", .valid = valid, .valid_when = "n >= 0", .promised = promised,
            .cases = cases, .large_cases = large_cases, .oracle = oracle, .tolerance = tolerance,
            .sharing = {.add_case = shared_case, .idle_ranks = 1},
            .timing = {.add_case = timed_case,
                       .baseline = "seq",
                       .baseline_seconds = 0.024,
                       .target_speedup = 2.1});
