#include "definite_cases.h"

#include <math.h>

#include "definite_system.h"
#include "families/linear_system/algebra.h"

// After the family's header.
#include <ppc/fields.h>

enum { ENOUGH = 200 };

static ppc_draft add(ppc_cases *cases, int n, const char *kind, double epsilon, int limit) {
  ppc_input scalars = {.n = n, .epsilon = epsilon, .max_iterations = limit};
  return ppc_cases_add(cases, &scalars, "n%d_%s", n, kind);
}

// A diagonal between 1 and `highest`. The other entries of a row add up to less than `coupling`.
static ppc_input *fill(ppc_draft draft, double highest, double coupling) {
  int n = draft.in->n;
  double *a = draft.in->a;
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < i; j++) {
      a[i * n + j] = a[j * n + i] = algebra_random_signed(draft.random, 0.2, 1) * coupling / n;
    }
    a[i * n + i] = ppc_random_real(draft.random, 1, highest);
    draft.in->b[i] = algebra_random_signed(draft.random, 0.5, 1);
  }
  return draft.in;
}

static ppc_input *fill_quick(ppc_draft draft) { return fill(draft, 1.2, 0.2); }

static void add_scaled(ppc_cases *cases, int n, const char *kind, double of_a, double of_b) {
  ppc_input *in = fill_quick(add(cases, n, kind, 1e-5, ENOUGH));
  algebra_scale(in->a, n * n, of_a);
  algebra_scale(in->b, n, of_b);
}

// The identity and two outer products: far from dominant, and solved in three iterations.
static void add_outer_products(ppc_cases *cases, int n) {
  ppc_draft draft = add(cases, n, "not_dominant", 1e-8, ENOUGH);
  ppc_input *in = fill(draft, 1, 0);
  for (int term = 0; term < 2; term++) {
    double v[n];
    for (int i = 0; i < n; i++) v[i] = algebra_random_signed(draft.random, 1, 2);
    for (int i = 0; i < n * n; i++) in->a[i] += v[i / n] * v[i % n];
  }
}

// The residual is zero from the start, but for two equations.
static void add_slow_pair(ppc_cases *cases, int n, int first, int second) {
  ppc_input scalars = {.n = n, .epsilon = 1e-8, .max_iterations = ENOUGH};
  ppc_input *in = ppc_cases_add(cases, &scalars, "n%d_only_%d_and_%d", n, first, second).in;
  for (int i = 0; i < n; i++) in->a[i * n + i] = 4;
  in->a[first * n + second] = in->a[second * n + first] = 3;
  in->b[first] = 1;
  in->b[second] = -2;
}

// The second difference, with one entry in b: each iteration reaches one more unknown.
static void add_chain(ppc_cases *cases, int n) {
  ppc_input *in = add(cases, n, "chain", 1e-8, 2 * n + 2).in;
  for (int i = 0; i < n; i++) {
    in->a[i * n + i] = 2;
    if (i > 0) in->a[i * n + i - 1] = in->a[(i - 1) * n + i] = -1;
  }
  in->b[n - 1] = -1;
}

// Eigenvalues from 1 to 10^4 in equal ratios, for which n iterations are too few.
static void add_graded(ppc_cases *cases, int n) {
  ppc_input *in = fill(add(cases, n, "graded", 1e-10, ENOUGH), 1, 0.2);
  for (int i = 0; i < n; i++) in->a[i * n + i] = pow(1e4, (double)i / (n - 1));
}

void definite_cases(ppc_cases *cases, int ranks) {
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    fill_quick(add(cases, algebra_edge_size(ranks, i), "random", 1e-6, ENOUGH));
  }
  int n = ranks + 2;
  int uneven = 2 * ranks + 1;
  for (int i = 0; i < ranks; i++) add_slow_pair(cases, 2 * ranks, 2 * i, 2 * i + 1);
  add_slow_pair(cases, uneven, 0, uneven - 1);
  add_chain(cases, uneven);
  add_outer_products(cases, uneven);
  fill_quick(add(cases, uneven + 10, "precise", 1e-10, ENOUGH));
  fill_quick(add(cases, n, "no_limit", 1e-4, 1000000000));
  fill(add(cases, n, "identity", 1e-8, ENOUGH), 1, 0);
  add_scaled(cases, n, "zero_b", 1, 0);
  add_scaled(cases, n, "tiny_a", 1e-20, 1);
  add_scaled(cases, n, "tiny_b", 1, 1e-20);
  add_scaled(cases, n, "huge", 1e20, 1e20);

  // Only the iterates tell this method from others.
  fill(add(cases, uneven + 10, "cut_short", 1e-10, 3), 20, 0.9);
  if (ranks <= 2) add_graded(cases, 20);
  add(cases, -1, "invalid", 1e-6, ENOUGH);
  add(cases, 2, "invalid_zero_epsilon", 0, ENOUGH);
  add(cases, 2, "invalid_negative_epsilon", -1e-6, ENOUGH);
  add(cases, 2, "invalid_zero_limit", 1e-6, 0);
  add(cases, 2, "invalid_negative_limit", 1e-6, -1);
}

// It needs at most 5 iterations. With spoiled data it runs to its limit, so that is low.
void definite_shared_case(ppc_cases *cases, int ranks) {
  fill(add(cases, algebra_shared_size(ranks), "shared", 1e-5, 10), 1.1, 0.05);
}

void definite_large_cases(ppc_cases *cases, int ranks, int share) {
  fill_quick(add(cases, algebra_large_size(ranks * share), "large", 1e-6, ENOUGH));
}

void definite_timed_case(ppc_cases *cases, int ranks) {
  fill(add(cases, ppc_timed_size(cases, 499, 997), "timed", 1e-10, ENOUGH), 40, 0.9);
}
