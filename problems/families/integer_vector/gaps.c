#include "gaps.h"

#include "integer_vector.h"

#include <math.h>
#include <ppc/fields.h>

#include "drafts.h"

// Exact, since a double has 53 bits.
static double gap_at(const ppc_input *in, int i) {
  return fabs((double)in->values[i + 1] - (double)in->values[i]);
}

// First the gap and then its place, so that ties depend on no comparison's strictness.
int integer_vector_find_gap(const ppc_input *in, ppc_op op, int64_t *gap) {
  double best = gap_at(in, 0);
  for (int i = 1; i < in->n - 1; i++) {
    if (op == PPC_MIN ? gap_at(in, i) < best : gap_at(in, i) > best) best = gap_at(in, i);
  }
  int index = 0;
  while (gap_at(in, index) != best) index++;
  *gap = (int64_t)best;
  return index;
}

bool integer_vector_has_gaps(const ppc_input *in) { return in->n >= 2; }

// A walk up and down whose least and greatest gaps first come at the given places. If `tied`, they
// come again and again after that. It starts far from 0, so a 0 taken for a neighbour shows.
static void add_walk(ppc_cases *cases, int n, int closest_at, int farthest_at, bool tied) {
  ppc_draft draft = ppc_cases_add(cases, &(ppc_input){.n = n}, "n%d_closest_at%d_farthest_at%d%s",
                                  n, closest_at, farthest_at, tied ? "_tied" : "");
  int64_t least = ppc_random_int(draft.random, 1, 9);
  int64_t greatest = ppc_random_int(draft.random, 50, 59);
  int32_t *values = draft.in->values;
  values[0] = 500;
  for (int i = 0; i + 1 < n; i++) {
    int64_t gap = ppc_random_int(draft.random, 10, 49);
    if (tied && i > closest_at && i > farthest_at) gap = i % 2 ? least : greatest;
    if (i == closest_at) gap = least;
    if (i == farthest_at) gap = greatest;
    values[i + 1] = values[i] + (int32_t)(ppc_random_int(draft.random, 0, 1) ? gap : -gap);
  }
}

static void add_every_position(ppc_cases *cases, int n) {
  for (int at = 0; at < n - 1; at++) add_walk(cases, n, at, (at + 1) % (n - 1), false);
}

void integer_vector_gap_cases(ppc_cases *cases, int ranks) {
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    int n = ppc_edge_size(ranks, i);
    integer_vector_add_random(cases, n, n < 2 ? "invalid" : "equal", -7, -7);
    if (n < 3) continue;
    add_walk(cases, n, 0, n - 2, false);
    add_walk(cases, n, n - 2, 0, false);
  }
  int swept = integer_vector_swept_length(ranks);
  add_every_position(cases, ranks - 1);
  add_every_position(cases, swept);
  // Four places in a row, so that the first of the ties falls on a boundary and inside a block.
  for (int at = 0; at < 4; at++) add_walk(cases, swept + 6, ranks + at, ranks + at + 1, true);
  int block = INTEGER_VECTOR_EVEN_LENGTH / (ranks > 1 ? ranks : 2);
  add_walk(cases, INTEGER_VECTOR_EVEN_LENGTH, block - 1, INTEGER_VECTOR_EVEN_LENGTH - 2, false);
  add_walk(cases, INTEGER_VECTOR_EVEN_LENGTH, INTEGER_VECTOR_EVEN_LENGTH - 2, block - 1, false);
  integer_vector_add_swings(cases, 2, "limits", 0);
  integer_vector_add_swings(cases, 2 * ranks + 1, "limits", 0);
  integer_vector_add_swings(cases, 23, "swings", 99);
  integer_vector_add_random(cases, 101, "ties", -2, 2);
  integer_vector_add_random(cases, 840, "mixed", INT32_MIN, INT32_MAX);
  integer_vector_add_invalid(cases);
}

// All gaps are large, and within 2000 of each other. The check of sharing moves each value of a
// block by its own step of up to 10^6, which makes a gap the least of all almost every other time,
// and the greatest as often. The 200 disjoint pairs of a block all miss with a chance under 10^-50.
static void add_zigzag(ppc_cases *cases, int n, const char *kind) {
  ppc_draft draft = integer_vector_add(cases, n, kind);
  int32_t height = (int32_t)ppc_random_int(draft.random, 200000000, 400000000);
  ppc_fill_int32(draft.random, draft.in->values, n, height, height + 1000);
  for (int i = 1; i < n; i += 2) draft.in->values[i] *= -1;
}

void integer_vector_gap_shared(ppc_cases *cases, int ranks) {
  add_zigzag(cases, integer_vector_shared_length(ranks), "shared");
}

void integer_vector_gap_large(ppc_cases *cases, int ranks, int share) {
  int n = ranks * share;
  add_walk(cases, n, n - 2, n - 3, false);
}

void integer_vector_gap_timed(ppc_cases *cases, int ranks) {
  add_zigzag(cases, INTEGER_VECTOR_TIMED_LENGTH, "timed");
}
