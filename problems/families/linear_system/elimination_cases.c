#include "elimination_cases.h"

#include "algebra.h"
#include "linear_system.h"

// After the family's header.
#include <ppc/fields.h>

// A pivot of this size loses most digits, and still passes a test such as `> 1e-12`.
static const double TINY = 1e-11;

static ppc_draft add(ppc_cases *cases, int n, const char *kind) {
  ppc_draft draft = ppc_cases_add(cases, &(ppc_input){.n = n}, "n%d_%s", n, kind);
  if (n > 0) ppc_fill_real(draft.random, draft.in->b, n, -1, 1);
  return draft;
}

// A random matrix is now and then nearly singular, and is then drawn again.
static bool is_usable(ppc_draft draft) {
  ppc_objection why;
  return algebra_is_well_conditioned(ALGEBRA_SYSTEM(draft.in), &why);
}

static ppc_input *add_real(ppc_cases *cases, int n, const char *kind, double low, double high) {
  ppc_draft draft = add(cases, n, kind);
  do {
    ppc_fill_real(draft.random, draft.in->a, n * n, low, high);
  } while (!is_usable(draft));
  return draft.in;
}

static void add_scaled(ppc_cases *cases, int n, const char *kind, double of_a, double of_b) {
  algebra_scale(add_real(cases, n, kind, -of_a, of_a)->b, n, of_b);
}

// Whole entries, and x = 1, 2, 3 and so on. With few values there are zeros and tied pivots.
static void add_whole(ppc_cases *cases, int n, const char *kind, int largest) {
  ppc_draft draft = add(cases, n, kind);
  double *a = draft.in->a;
  do {
    for (int i = 0; i < n * n; i++) a[i] = (double)ppc_random_int(draft.random, -largest, largest);
  } while (!is_usable(draft));
  for (int i = 0; i < n; i++) {
    draft.in->b[i] = 0;
    for (int j = 0; j < n; j++) draft.in->b[i] += a[i * n + j] * (j + 1);
  }
}

// The only sound pivot of the first column is in `row`, and negative.
static void add_pivot_at(ppc_cases *cases, int n, int row) {
  ppc_draft draft = ppc_cases_add(cases, &(ppc_input){.n = n}, "n%d_pivot_in_row%d", n, row);
  double *a = draft.in->a;
  ppc_fill_real(draft.random, draft.in->b, n, -1, 1);
  do {
    ppc_fill_real(draft.random, a, n * n, -1, 1);
    for (int i = 0; i < n; i++) a[i * n] = ppc_random_real(draft.random, TINY, 2 * TINY);
    a[row * n] = ppc_random_real(draft.random, -2, -1);
  } while (!is_usable(draft));
}

typedef enum { IN_ORDER, REVERSED, ROTATED, SHUFFLED } row_order;

static void choose_places(ppc_random *random, row_order order, int n, int *places) {
  for (int k = 0; k < n; k++) {
    places[k] = order == REVERSED ? n - 1 - k : order == ROTATED ? (k + n - 1) % n : k;
    if (order != SHUFFLED) continue;
    int other = (int)ppc_random_int(random, 0, k);
    places[k] = places[other];
    places[other] = k;
  }
}

// The rows of a matrix that is triangular but for entries of the size `below`, in some order. Each
// step has one sound pivot. With `hidden`, the others become small only in the first step.
static void add_triangle(ppc_cases *cases, int n, const char *kind, row_order order, double below,
                         bool hidden) {
  ppc_draft draft = add(cases, n, kind);
  int places[n];  // NOLINT(clang-analyzer-core.VLASize): n is positive.
  choose_places(draft.random, order, n, places);
  const double *first = &draft.in->a[places[0] * n];
  do {
    for (int k = 0; k < n; k++) {
      double *row = &draft.in->a[places[k] * n];
      for (int j = 0; j < k; j++) row[j] = below * ppc_random_real(draft.random, 1, 2);
      row[k] = algebra_random_signed(draft.random, 1, 2);
      ppc_fill_real(draft.random, row + k + 1, n - k - 1, -0.5, 0.5);
      if (!hidden) continue;
      if (k == 0) algebra_scale(row, n, 16);
      double factor = k == 0 ? 0 : algebra_random_signed(draft.random, 0.3, 0.9);
      for (int j = 0; j < n; j++) row[j] += factor * first[j];
    }
  } while (!is_usable(draft));
}

void elimination_cases(ppc_cases *cases, int ranks) {
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    int n = algebra_edge_size(ranks, i);
    if (n <= ranks + 1) {
      add_whole(cases, n, "whole", 9);
    } else {
      add_real(cases, n, "real", -1, 1);
    }
  }
  int n = ranks + 2;
  int uneven = 2 * ranks + 1;
  for (int row = 0; row <= ranks; row++) add_pivot_at(cases, ranks + 1, row);
  add_triangle(cases, n, "triangular", IN_ORDER, 0, false);
  add_triangle(cases, n, "zero_pivots", REVERSED, 0, false);
  add_triangle(cases, n, "small_pivots", REVERSED, 1e-8, false);
  add_triangle(cases, uneven, "tiny_pivots", SHUFFLED, TINY, false);
  add_triangle(cases, n, "pivots_in_last_row", ROTATED, TINY, false);
  add_triangle(cases, uneven + 2, "cancelling_pivots", SHUFFLED, 0, true);
  add_whole(cases, uneven, "tied_pivots", 1);
  add_real(cases, n, "negative", -9, -1);
  add_scaled(cases, n, "zero_b", 1, 0);
  add_scaled(cases, n, "tiny", 1e-20, 1e-20);
  add_scaled(cases, n, "huge", 1e20, 1);
  add(cases, -1, "invalid");
  add(cases, INT32_MIN, "invalid");
}

// A spoiled pivot's place derails a task, so trying a rank costs a launch. On many ranks that is
// too slow, and only the timed run shows how the work is shared.
void elimination_shared_case(ppc_cases *cases, int ranks) {
  enum { MOST_RANKS = 5 };
  if (ranks <= MOST_RANKS) add_real(cases, algebra_shared_size(ranks), "shared", -1, 1);
}

// One large entry in each row and column makes it well-conditioned without a costly test.
static void add_sound(ppc_cases *cases, int n, const char *kind) {
  ppc_draft draft = add(cases, n, kind);
  int places[n];  // NOLINT(clang-analyzer-core.VLASize): n is positive.
  choose_places(draft.random, SHUFFLED, n, places);
  ppc_fill_real(draft.random, draft.in->a, n * n, -1, 1);
  for (int k = 0; k < n; k++) {
    draft.in->a[places[k] * n + k] = algebra_random_signed(draft.random, n, 2 * n);
  }
}

void elimination_large_cases(ppc_cases *cases, int ranks, int share) {
  add_sound(cases, algebra_large_size(share), "large");
}

void elimination_timed_case(ppc_cases *cases, int ranks) { add_sound(cases, 499, "timed"); }
