#include "double_sort.h"

#include <float.h>
#include <math.h>
#include <ppc/author.h>
#include <stdlib.h>
#include <string.h>

#include "families/sort_orders/sort_orders.h"

static bool valid(const ppc_input *in) { return in->n >= 0; }

static bool promised(const ppc_input *in, ppc_objection *why) {
  for (int i = 0; i < in->n; i++) {
    if (isnan(in->values[i])) return ppc_reject(why, "values[%d] is a NaN, which has no order", i);
  }
  return true;
}

static ppc_draft add(ppc_cases *cases, int n, const char *kind) {
  return ppc_cases_add(cases, &(ppc_input){.n = n}, "n%d_%s", n, kind);
}

// Tenths are easy to read, and still fill all the bits of a double.
static void set(ppc_input *in, int index, int32_t value) { in->values[index] = value / 10.0; }

static sort_orders into(ppc_cases *cases) { return (sort_orders){cases, add, set}; }

// Infinity comes first, since it shows padding with DBL_MAX.
static void add_extremes(ppc_cases *cases, int n) {
  static const double extremes[] = {INFINITY, DBL_MAX, 0, DBL_TRUE_MIN, DBL_MIN, 1};
  ppc_draft draft = add(cases, n, "extremes");
  for (int i = 0; i < n; i++) {
    bool negative = i < 2 ? i == 1 : ppc_random_int(draft.random, 0, 1);
    double size = extremes[i < 2 ? 0 : ppc_random_int(draft.random, 0, 5)];
    draft.in->values[i] = negative ? -size : size;
  }
}

// The zeros are equal but not the same, so two ranks that break a tie differently lose one.
static void add_both_zeros(ppc_cases *cases, int n) {
  static const double choices[] = {-0.0, 0.0, -0.0, 0.0, -1, 1};
  ppc_draft draft = add(cases, n, "both_zeros");
  for (int i = 0; i < n; i++) {
    draft.in->values[i] = choices[i < 2 ? i : ppc_random_int(draft.random, 0, 5)];
  }
}

// An exponent of all 1s is changed, so the value is finite.
static double from_bits(uint64_t bits) {
  const uint64_t exponent = UINT64_C(0x7FF) << 52;
  if ((bits & exponent) == exponent) bits ^= UINT64_C(1) << 62;
  double value = 0;
  memcpy(&value, &bits, sizeof value);
  return value;
}

// Each bit is all that tells some two values apart, so a radix sort can skip none. A pair is out
// of order, whatever its sign.
static void add_one_bit(ppc_cases *cases, const char *kind, uint64_t sign) {
  ppc_draft draft = add(cases, 126, kind);
  for (int bit = 0; bit < 63; bit++) {
    uint64_t mask = UINT64_C(1) << bit;
    uint64_t bits = ppc_random_bits(draft.random) >> 1 | sign << 63 | mask;
    draft.in->values[2 * bit + sign] = from_bits(bits);
    draft.in->values[2 * bit + 1 - sign] = from_bits(bits ^ mask);
  }
}

// Values that agree with `common` but for the bits of `varying`, and have either sign.
static void add_bits(ppc_cases *cases, int n, const char *kind, uint64_t common, uint64_t varying) {
  ppc_draft draft = add(cases, n, kind);
  for (int i = 0; i < n; i++) {
    uint64_t bits = ppc_random_bits(draft.random) & (varying | UINT64_C(1) << 63);
    draft.in->values[i] = from_bits(common | bits);
  }
}

static void cases(ppc_cases *cases, int ranks) {
  sort_orders_add_short(into(cases), ranks);
  sort_orders_add_blockwise(into(cases), ranks);
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    int n = ppc_edge_size(ranks, i);
    if (n == 0) continue;
    add_extremes(cases, n);
    add_both_zeros(cases, n);
  }
  add_one_bit(cases, "one_bit", 0);
  add_one_bit(cases, "one_bit_negative", 1);
  add_bits(cases, 29, "near_one", UINT64_C(0x3FF) << 52, 0xFFF);
  add_bits(cases, 29, "subnormal", 0, (UINT64_C(1) << 52) - 1);
  add_bits(cases, 211, "any_size", 0, UINT64_MAX);
}

static void shared_case(ppc_cases *cases, int ranks) { sort_orders_add_shared(into(cases), ranks); }

static void large_cases(ppc_cases *cases, int ranks, int share) {
  sort_orders_add_large(into(cases), ranks * share);
}

// A prime just below a power of two, so that padding to one costs a solution nothing.
static void timed_case(ppc_cases *cases, int ranks) {
  ppc_draft draft = add(cases, ppc_timed_size(cases, 65521, 524287), "timed");
  ppc_fill_real(draft.random, draft.in->values, draft.in->n, -1e6, 1e6);
}

static int ascending(const void *a, const void *b) {
  double left = *(const double *)a;
  double right = *(const double *)b;
  return (left > right) - (left < right);
}

static void oracle(const ppc_input *in, ppc_output *out) {
  memcpy(out->values, in->values, (size_t)in->n * sizeof *in->values);
  qsort(out->values, (size_t)in->n, sizeof *out->values, ascending);
}

static int count_negative_zeros(const double *values, int n) {
  int count = 0;
  for (int i = 0; i < n; i++) count += values[i] == 0 && signbit(values[i]);
  return count;
}

// Equal doubles have the same bits unless they are zeros. So an answer that equals the oracle's
// value by value, and has as many negative zeros, is ascending and has the input's bit patterns.
static bool check(const ppc_input *in, const ppc_output *right, const ppc_output *given,
                  ppc_objection *why) {
  for (int i = 0; i < in->n; i++) {
    if (given->values[i] == right->values[i]) continue;
    return ppc_reject(why, "values[%d] is %.17g, and should be %.17g", i, given->values[i],
                      right->values[i]);
  }
  int wanted = count_negative_zeros(in->values, in->n);
  int found = count_negative_zeros(given->values, in->n);
  return found == wanted ||
         ppc_reject(why, "the input has %d of -0.0, and the answer has %d", wanted, found);
}

PPC_FAMILY(.valid = valid, .valid_when = "n >= 0", .promised = promised, .cases = cases,
           .large_cases = large_cases, .oracle = oracle, .check = check,
           .rules = PPC_NO_LIBRARY_SORT, .sharing = {.add_case = shared_case, .idle_ranks = 1},
           .timing = {.add_case = timed_case,
                      .baseline = "seq",
                      .baseline_of = "radix_double_merge",
                      .baseline_seconds = 0.03});
