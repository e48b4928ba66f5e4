#include "pair_counts.h"

#include "integer_vector.h"

#include <ppc/fields.h>

#include "drafts.h"

// Moves away from 0, so no value changes sign, and either every pair is in order or none is.
static void add_slope(ppc_cases *cases, int n, const char *kind, int sign) {
  ppc_draft draft = integer_vector_add(cases, n, kind);
  for (int i = 0; i < n; i++) {
    draft.in->values[i] = sign * (10 * i + (int32_t)ppc_random_int(draft.random, 1, 9));
  }
}

static void add_alternating(ppc_cases *cases, int n) {
  ppc_draft draft = integer_vector_add(cases, n, "alternating");
  ppc_fill_int32(draft.random, draft.in->values, n, 1, 99);
  for (int i = 1; i < n; i += 2) draft.in->values[i] *= -1;
}

// Rises, but for one drop from positive to negative between `at` and the next value.
static void add_drop(ppc_cases *cases, int n, int at) {
  ppc_draft draft = ppc_cases_add(cases, &(ppc_input){.n = n}, "n%d_drop_at%d", n, at);
  for (int i = 0; i < n; i++) {
    draft.in->values[i] = 10 * (i <= at ? i : i - n) + (int32_t)ppc_random_int(draft.random, 1, 9);
  }
}

// The pattern -, 0, 0, +, +, 0 with equal neighbours. Its 6 shifts put each kind of pair that must
// not count on each boundary between blocks.
static void add_plateaus(ppc_cases *cases, int n) {
  enum { PERIOD = 6 };
  static const int signs[PERIOD] = {-1, 0, 0, 1, 1, 0};
  for (int shift = 0; shift < PERIOD; shift++) {
    ppc_draft draft = ppc_cases_add(cases, &(ppc_input){.n = n}, "n%d_plateaus%d", n, shift);
    int32_t height = (int32_t)ppc_random_int(draft.random, 1, 99);
    for (int i = 0; i < n; i++) draft.in->values[i] = height * signs[(i + shift) % PERIOD];
  }
}

void integer_vector_count_cases(ppc_cases *cases, int ranks) {
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    int n = ppc_edge_size(ranks, i);
    add_slope(cases, n, "rising", 1);
    if (n == 0) continue;
    add_slope(cases, n, "falling", -1);
    add_alternating(cases, n);
  }
  int swept = integer_vector_swept_length(ranks);
  for (int at = 0; at + 1 < swept; at++) add_drop(cases, swept, at);
  add_slope(cases, INTEGER_VECTOR_EVEN_LENGTH, "falling", -1);
  add_alternating(cases, INTEGER_VECTOR_EVEN_LENGTH);
  add_plateaus(cases, ranks + 1);
  add_plateaus(cases, swept);
  integer_vector_add(cases, 5, "zeros");
  integer_vector_add_swings(cases, 2 * ranks, "limits", 0);
  integer_vector_add_random(cases, 101, "ties", -2, 2);
  integer_vector_add_random(cases, 101, "largest", INT32_MAX - 9, INT32_MAX);
  integer_vector_add_random(cases, 840, "mixed", INT32_MIN, INT32_MAX);
  integer_vector_add_invalid(cases);
}

// Teeth that rise from -100 to 100 in 7 steps or more. Of 500 pairs, at most 72 are out of order,
// and about 70 change sign. The steps of the check of sharing dwarf these values: they leave a
// block with one sign, and with 250 +- 7 such pairs out of order. On plain random values, the count
// of those could stay the same by chance.
static void add_saw(ppc_cases *cases, int n, const char *kind) {
  ppc_draft draft = integer_vector_add(cases, n, kind);
  int32_t value = 0;
  for (int i = 0; i < n; i++) {
    value += (int32_t)ppc_random_int(draft.random, 0, 30);
    if (value > 100) value = -100;
    draft.in->values[i] = value;
  }
}

void integer_vector_count_shared(ppc_cases *cases, int ranks) {
  add_saw(cases, integer_vector_shared_length(ranks), "shared");
}

void integer_vector_count_large(ppc_cases *cases, int ranks, int share) {
  add_slope(cases, ranks * share, "falling", -1);
  add_alternating(cases, ranks * share);
}

void integer_vector_count_timed(ppc_cases *cases, int ranks) {
  add_saw(cases, INTEGER_VECTOR_TIMED_LENGTH, "timed");
}
