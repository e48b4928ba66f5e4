#include "square_product.h"

#include <math.h>
#include <ppc/author.h>

#include "families/dense_product/arithmetic.h"
#include "parts.h"

enum { LARGEST_SIDE = 512 };

static bool valid(const ppc_input *in) { return in->n >= 0; }

static dense_factors factors(const ppc_input *in) {
  return (dense_factors){in->n, in->n, in->n, in->a, in->b};
}

static bool promised(const ppc_input *in, ppc_objection *why) {
  if (in->n > LARGEST_SIDE) return ppc_reject(why, "n is above %d", LARGEST_SIDE);
  return dense_product_is_bounded(factors(in), 1e100, why);
}

static ppc_draft add(ppc_cases *cases, int n, const char *kind) {
  return ppc_cases_add(cases, &(ppc_input){.n = n}, "n%d_%s", n, kind);
}

static void add_whole(ppc_cases *cases, int n) {
  ppc_draft draft = add(cases, n, "whole");
  dense_product_fill_whole(factors(draft.in), draft.random);
}

void square_product_add_real(ppc_cases *cases, int n, const char *kind, double scale) {
  ppc_draft draft = add(cases, n, kind);
  dense_product_fill_real(factors(draft.in), draft.random, scale);
}

static void cases(ppc_cases *cases, int ranks) {
  for (int n = 0; n <= 5; n++) add_whole(cases, n);
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    square_product_add_real(cases, ppc_edge_size(ranks, i), "real", 1);
  }
  // Padding to a power of two adds nothing to the first, and the most to the second.
  square_product_add_real(cases, 32, "real", 1);
  square_product_add_real(cases, 33, "real", 1);
  square_product_add_real(cases, 7, "tiny", 1e-100);
  // Above any cut-off of Strassen's method, and even with an odd half. No float holds the values.
  square_product_add_real(cases, 70, "huge", 1e100);
  add(cases, -1, "invalid");
  add(cases, -4, "invalid");
}

// Primes here and in the timed case, so that a task which is serial unless the grid's side divides
// n is found out. Both are above any cut-off of Strassen's method.
static void shared_case(ppc_cases *cases, int ranks) {
  square_product_add_real(cases, 67, "shared", 1);
}

int square_product_grid_ranks(int ranks) {
  int side = 1;
  while ((side + 1) * (side + 1) <= ranks) side++;
  return side * side;
}

void square_product_large_cases(ppc_cases *cases, int ranks, int share) {
  square_product_add_real(cases, (int)sqrt(share) + 1, "real", 1);
}

static void timed_case(ppc_cases *cases, int ranks) {
  square_product_add_real(cases, ppc_timed_size(cases, 149, 331), "timed", 1);
}

static void oracle(const ppc_input *in, ppc_output *out) {
  dense_product_multiply(factors(in), out->c);
}

// Blocks only change the order of a cell's terms, and padding adds exact zeros.
static void tolerance(const ppc_input *in, ppc_output *allowed) {
  dense_product_tolerance(factors(in), allowed->c);
}

PPC_FAMILY(.valid = valid, .valid_when = "n >= 0", .promised = promised, .cases = cases,
           .large_cases = square_product_large_cases, .bounds = {{"n", LARGEST_SIDE}},
           .oracle = oracle, .tolerance = tolerance,
           .sharing = {.add_case = shared_case, .idle_ranks = 1},
           .timing = {.add_case = timed_case,
                      .baseline = "seq",
                      .baseline_of = "matmul_cannon",
                      .baseline_seconds = 0.03});
