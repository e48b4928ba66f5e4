#include <math.h>

#include "dominant_system.h"
#include "families/linear_system/algebra.h"
#include "stationary.h"

// After the family's header.
#include <ppc/fields.h>

// Over twice what any of the methods needs in a case that has this limit.
enum { ENOUGH = 100 };

static ppc_draft add(ppc_cases *cases, int n, const char *kind, double epsilon, int limit) {
  ppc_input scalars = {.n = n, .epsilon = epsilon, .max_iterations = limit};
  return ppc_cases_add(cases, &scalars, "n%d_%s", n, kind);
}

typedef struct {
  double rate;    // the sum of a row's other entries, over its diagonal
  double spread;  // how far the diagonal's entries are above 1, at most
  // Negative entries and a positive x: no errors cancel, and every unknown rises all the time.
  bool is_monotone;
} recipe;

// The solution is of the size 1, so a relative stopping rule is as good as the stated one.
static ppc_input *fill(ppc_draft draft, recipe how) {
  int n = draft.in->n;
  double x[n + 1];
  for (int i = 0; i < n; i++) {
    x[i] = algebra_random_signed(draft.random, 0.5, 1);
    if (how.is_monotone) x[i] = fabs(x[i]);
  }
  for (int i = 0; i < n; i++) {
    double *row = &draft.in->a[i * n];
    double others = 0;
    for (int j = 0; j < n; j++) {
      row[j] = j == i ? 0 : algebra_random_signed(draft.random, 0.2, 1);
      if (how.is_monotone) row[j] = -fabs(row[j]);
      others += fabs(row[j]);
    }
    if (n > 1) algebra_scale(row, n, how.rate / others);
    row[i] = 1;
    algebra_scale(row, n, 3 * ppc_random_real(draft.random, 1, 1 + how.spread));
    draft.in->b[i] = algebra_dot(row, x, n);
  }
  return draft.in;
}

static const recipe QUICK = {.rate = 0.1, .spread = 0.1};

static void add_scaled(ppc_cases *cases, int n, const char *kind, double of_a, double of_x) {
  ppc_input *in = fill(add(cases, n, kind, 1e-5 * of_x, ENOUGH), QUICK);
  algebra_scale(in->a, n * n, of_a);
  algebra_scale(in->b, n, of_a * of_x);
}

// Rows of either sign and of very different sizes.
static void add_mixed_rows(ppc_cases *cases, int n) {
  static const double factors[] = {-1, 1e6, -1e-6, 1e3, 1};
  ppc_input *in = fill(add(cases, n, "mixed_rows", 1e-6, ENOUGH), QUICK);
  for (int i = 0; i < n; i++) {
    algebra_scale(&in->a[i * n], n, factors[i % 5]);
    in->b[i] *= factors[i % 5];
  }
}

// All unknowns but two are right after one iteration. The changes of those two cancel in a sum.
static void add_slow_pair(ppc_cases *cases, int n, int first, int second) {
  ppc_input scalars = {.n = n, .epsilon = 1e-4, .max_iterations = ENOUGH};
  ppc_draft draft = ppc_cases_add(cases, &scalars, "n%d_slow_%d_and_%d", n, first, second);
  for (int i = 0; i < n; i++) draft.in->a[i * n + i] = 4;
  ppc_fill_real(draft.random, draft.in->b, n, 1, 4);
  draft.in->a[first * n + second] = draft.in->a[second * n + first] = 1.25;
  draft.in->b[first] = 3;
  draft.in->b[second] = -3;
}

// Tridiagonal, with one entry in b: the unknowns far from it stand still at first.
static void add_chain(ppc_cases *cases, int n) {
  ppc_input *in = add(cases, n, "chain", 1e-6, ENOUGH).in;
  for (int i = 0; i < n; i++) {
    in->a[i * n + i] = 10;
    if (i > 0) in->a[i * n + i - 1] = -1;
    if (i + 1 < n) in->a[i * n + i + 1] = -2;
  }
  in->b[n - 1] = 10;
}

void stationary_cases(stationary_method method, ppc_cases *cases, int ranks) {
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    fill(add(cases, algebra_edge_size(ranks, i), "random", 1e-6, ENOUGH), QUICK);
  }
  int n = ranks + 2;
  int uneven = 2 * ranks + 1;
  for (int i = 0; i < ranks; i++) add_slow_pair(cases, 2 * ranks, 2 * i, 2 * i + 1);
  add_slow_pair(cases, uneven, 0, uneven - 1);
  add_chain(cases, uneven);
  fill(add(cases, n, "precise", 1e-11, ENOUGH), QUICK);
  fill(add(cases, n, "no_limit", 1e-4, 1000000000), QUICK);
  fill(add(cases, n, "diagonal", 1e-6, ENOUGH), (recipe){.spread = 0.1});
  recipe monotone = {.rate = 0.2, .is_monotone = true};
  algebra_scale(fill(add(cases, n, "falling", 1e-5, ENOUGH), monotone)->b, n, -1);
  algebra_scale(fill(add(cases, n, "zero_b", 1e-6, ENOUGH), QUICK)->b, n, 0);
  add_scaled(cases, n, "tiny", 1e-20, 1);
  add_scaled(cases, n, "huge", 1e20, 1);
  add_scaled(cases, n, "tiny_x", 1, 1e-15);
  if (method != STATIONARY_SIMPLE) add_mixed_rows(cases, n);

  // Only the iterates tell the methods apart. Those of Gauss-Seidel may depend on the split.
  if (method != STATIONARY_SEIDEL || ranks == 1) {
    fill(add(cases, uneven + 4, "cut_short", 1e-9, 3), (recipe){.rate = 0.8, .spread = 1});
  }
  // Thousands of iterations are affordable only without messages.
  if (ranks == 1) {
    fill(add(cases, 4, "slow", 1e-9, 10000), (recipe){.rate = 0.989, .is_monotone = true});
  }
  add(cases, -1, "invalid", 1e-6, ENOUGH);
  add(cases, 2, "invalid_zero_epsilon", 0, ENOUGH);
  add(cases, 2, "invalid_negative_epsilon", -1e-6, ENOUGH);
  add(cases, 2, "invalid_zero_limit", 1e-6, 0);
  add(cases, 2, "invalid_negative_limit", 1e-6, -1);
}

// It needs 5 iterations. With spoiled data it runs to its limit, so that is low.
void stationary_shared_case(ppc_cases *cases, int ranks) {
  fill(add(cases, algebra_shared_size(ranks), "shared", 1e-5, 10), (recipe){.rate = 0.05});
}

void stationary_large_cases(ppc_cases *cases, int ranks, int share) {
  fill(add(cases, algebra_large_size(ranks * share), "large", 1e-6, ENOUGH), QUICK);
}

void stationary_timed_case(ppc_cases *cases, int ranks) {
  fill(add(cases, ppc_timed_size(cases, 499, 997), "timed", 1e-9, 200),
       (recipe){.rate = 0.7, .spread = 0.2, .is_monotone = true});
}
