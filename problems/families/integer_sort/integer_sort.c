#include "integer_sort.h"

#include <ppc/author.h>
#include <stdlib.h>
#include <string.h>

#include "cases.h"
#include "families/sort_orders/sort_orders.h"

static bool valid(const ppc_input *in) { return in->n >= 0; }

static ppc_draft add(ppc_cases *cases, int n, const char *kind) {
  return ppc_cases_add(cases, &(ppc_input){.n = n}, "n%d_%s", n, kind);
}

static void set(ppc_input *in, int index, int32_t value) { in->values[index] = value; }

static sort_orders into(ppc_cases *cases) { return (sort_orders){cases, add, set}; }

// The values that get used as padding, and that overflow a comparison by subtraction.
static void add_extremes(ppc_cases *cases, int n) {
  static const int32_t extremes[] = {INT32_MAX, INT32_MIN, 0, INT32_MAX - 1, -1, INT32_MIN + 1};
  ppc_draft draft = add(cases, n, "extremes");
  for (int i = 0; i < n; i++) {
    draft.in->values[i] = extremes[i < 2 ? i : ppc_random_int(draft.random, 0, 5)];
  }
}

// Each bit is all that tells some two values apart, so a radix sort can skip none.
static void add_one_bit(ppc_cases *cases) {
  ppc_draft draft = add(cases, 64, "one_bit");
  for (int bit = 0; bit < 32; bit++) {
    uint32_t bits = (uint32_t)ppc_random_bits(draft.random);
    draft.in->values[2 * bit] = (int32_t)(bits | 1U << bit);
    draft.in->values[2 * bit + 1] = (int32_t)(bits & ~(1U << bit));
  }
}

// The greatest value is a power of `base`: the first that needs one more digit.
static void add_power(ppc_cases *cases, int base, int power) {
  ppc_input scalars = {.n = 3};
  int32_t *values = ppc_cases_add(cases, &scalars, "n3_up_to_%d", power).in->values;
  values[0] = power;
  values[1] = power - 1;
  values[2] = power / base;
}

void integer_sort_short_cases(ppc_cases *cases, int ranks) {
  sort_orders_add_short(into(cases), ranks);
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    int n = ppc_edge_size(ranks, i);
    if (n > 0) add_extremes(cases, n);
  }
}

static void cases(ppc_cases *cases, int ranks) {
  integer_sort_short_cases(cases, ranks);
  sort_orders_add_blockwise(into(cases), ranks);
  add_one_bit(cases);
  // For a radix sort that counts its passes from the greatest value.
  add_power(cases, 10, 1000);
  add_power(cases, 256, 65536);
  sort_orders_add_random(into(cases), 53, "mostly_negative", -999999, 9);
  sort_orders_add_random(into(cases), 53, "huge", INT32_MAX - 999, INT32_MAX);
}

static void shared_case(ppc_cases *cases, int ranks) { sort_orders_add_shared(into(cases), ranks); }

void integer_sort_add_large(ppc_cases *cases, int n) { sort_orders_add_large(into(cases), n); }

void integer_sort_add_timed(ppc_cases *cases, int n) {
  sort_orders_add_random(into(cases), n, "timed", INT32_MIN, INT32_MAX);
}

static void large_cases(ppc_cases *cases, int ranks, int share) {
  integer_sort_add_large(cases, ranks * share);
}

// A prime just below a power of two, so that padding to one costs a solution nothing.
static void timed_case(ppc_cases *cases, int ranks) {
  integer_sort_add_timed(cases, ppc_timed_size(cases, 32749, 262139));
}

static int ascending(const void *a, const void *b) {
  int32_t left = *(const int32_t *)a;
  int32_t right = *(const int32_t *)b;
  return (left > right) - (left < right);
}

static void oracle(const ppc_input *in, ppc_output *out) {
  memcpy(out->values, in->values, (size_t)in->n * sizeof *in->values);
  qsort(out->values, (size_t)in->n, sizeof *out->values, ascending);
}

PPC_FAMILY(.valid = valid, .valid_when = "n >= 0", .cases = cases, .large_cases = large_cases,
           .oracle = oracle, .rules = PPC_NO_LIBRARY_SORT,
           .sharing = {.add_case = shared_case, .idle_ranks = 1},
           .timing = {.add_case = timed_case,
                      .baseline = "seq",
                      .baseline_of = "quicksort_merge",
                      .baseline_seconds = 0.03});
