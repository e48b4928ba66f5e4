// The family's own cases suit a problem in which every value counts, such as a sum.
#include "integer_matrix.h"

#include <ppc/author.h>

#include "drafts.h"
#include "families/integer_fold/fill.h"

enum { LONGEST_SIDE = 1000000 };

static bool valid(const ppc_input *in) { return in->rows >= 0 && in->columns >= 0; }

// A matrix without cells could otherwise ask for billions of sums.
static bool promised(const ppc_input *in, ppc_objection *why) {
  if (in->rows > LONGEST_SIDE || in->columns > LONGEST_SIDE) {
    return ppc_reject(why, "rows and columns must be at most %d", LONGEST_SIDE);
  }
  return (int64_t)in->rows * in->columns <= INT32_MAX ||
         ppc_reject(why, "the number of cells must fit an int");
}

// Values of one sign cannot cancel, so a lost or repeated cell always shows.
static void add_positive(ppc_cases *cases, int rows, int columns) {
  integer_matrix_add_random(cases, rows, columns, "positive", 1, 99);
}

static void cases(ppc_cases *cases, int ranks) {
  integer_matrix_add_shapes(cases, ranks, add_positive);
  integer_matrix_add_random(cases, ranks + 1, ranks + 2, "negative", -99, -1);
  integer_matrix_add_limits(cases, ranks);
}

static void add_narrow(ppc_cases *cases, int rows, int columns, const char *kind) {
  ppc_draft draft = integer_matrix_add(cases, rows, columns, kind);
  integer_fold_fill_narrow(draft.random, draft.in->values, rows * columns);
}

// Bands whose size is rounded up still reach the last rank. Each has several rows or columns: the
// result for a single one would be the input itself, and handing that back counts as no work.
static void shared_case(ppc_cases *cases, int ranks) {
  add_narrow(cases, 6 * ranks - 1, 7 * ranks - 1, "shared");
}

static void large_cases(ppc_cases *cases, int ranks, int share) {
  integer_matrix_add_random(cases, ranks * share, 2, "large", 1, INT32_MAX);
  integer_matrix_add_random(cases, 2, ranks * share, "large", 1, INT32_MAX);
}

static void timed_case(ppc_cases *cases, int ranks) { add_narrow(cases, 1399, 1431, "timed"); }

// Sending the values takes most of the time, so the target is low.
PPC_FAMILY(.valid = valid, .valid_when = "rows >= 0 and columns >= 0", .promised = promised,
           .cases = cases, .large_cases = large_cases,
           .bounds = {{"rows", LONGEST_SIDE}, {"columns", LONGEST_SIDE}},
           .review = {"Does each rank work on its own part of the matrix, and not on all of it?"},
           .sharing = {.add_case = shared_case, .idle_ranks = 1},
           .timing = {.add_case = timed_case,
                      .baseline = "seq",
                      .baseline_seconds = 0.012,
                      .target_speedup = 2.6});
