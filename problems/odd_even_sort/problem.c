#include "odd_even_sort.h"

#include <ppc/author.h>
#include <stdlib.h>
#include <string.h>

static bool valid(const ppc_input *in) { return in->n >= 0; }

static ppc_draft add(ppc_cases *cases, int n, const char *kind) {
  return ppc_cases_add(cases, &(ppc_input){.n = n}, "n%d_%s", n, kind);
}

static void add_random(ppc_cases *cases, int n, const char *kind, int32_t low, int32_t high) {
  ppc_draft draft = add(cases, n, kind);
  ppc_fill_int32(draft.random, draft.in->values, n, low, high);
}

// Every value has far to go, which takes the most phases.
static void add_reversed(ppc_cases *cases, int n) {
  int32_t *values = add(cases, n, "reversed").in->values;
  for (int i = 0; i < n; i++) values[i] = n - i;
}

// 1 to n, turned by `shift` places: a phase without a swap does not mean that it is sorted.
static void add_rotated(ppc_cases *cases, int n, const char *kind, int shift) {
  int32_t *values = add(cases, n, kind).in->values;
  for (int i = 0; i < n; i++) values[i] = (i + shift) % n + 1;
}

// The values that get used as padding, and that overflow a comparison by subtraction.
static void add_extremes(ppc_cases *cases, int n) {
  static const int32_t extremes[] = {INT32_MAX, INT32_MIN, 0, INT32_MAX - 1, -1, INT32_MIN + 1};
  ppc_draft draft = add(cases, n, "extremes");
  for (int i = 0; i < n; i++) {
    draft.in->values[i] = extremes[i < 2 ? i : ppc_random_int(draft.random, 0, 5)];
  }
}

// Sorted but for the pair at `position`, which some division puts on two ranks.
static void add_one_swap(ppc_cases *cases, int n, int position) {
  ppc_draft draft = ppc_cases_add(cases, &(ppc_input){.n = n}, "n%d_swap%d", n, position);
  for (int i = 0; i < n; i++) draft.in->values[i] = i + (i == position) - (i == position + 1);
}

static void cases(ppc_cases *cases, int ranks) {
  // Blocks of unequal size need more phases than there are ranks, for some remainders only.
  for (int n = 0; n <= 3 * ranks + 1; n++) add_reversed(cases, n);
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    int n = ppc_edge_size(ranks, i);
    if (n == 0) continue;
    add_random(cases, n, "random", -99, 99);
    add_extremes(cases, n);
  }
  int uneven = 2 * ranks + 1;
  add_random(cases, uneven, "duplicates", 1, 3);
  add_random(cases, uneven, "equal", 7, 7);
  add_random(cases, uneven, "negative", -99, -1);
  add_rotated(cases, uneven, "sorted", 0);
  add_rotated(cases, uneven, "smallest_last", 1);
  add_rotated(cases, uneven, "largest_first", uneven - 1);
  for (int position = 0; position < ranks; position++) add_one_swap(cases, ranks + 1, position);
  add_reversed(cases, 101);
  add_random(cases, 1009, "random", INT32_MIN, INT32_MAX);
  add(cases, -1, "invalid");
  add(cases, INT32_MIN, "invalid");
}

static void shared_case(ppc_cases *cases, int ranks) {
  add_random(cases, 40 * ranks + 1, "shared", -9999999, 9999999);
}

static bool may_send(const ppc_input *in, int ranks, int from, int to) {
  return abs(from - to) == 1;
}

static void timed_case(ppc_cases *cases, int ranks) {
  add_random(cases, 6007, "timed", INT32_MIN, INT32_MAX);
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

PPC_PROBLEM(.title = "Odd-even transposition sort", .valid = valid, .valid_when = "n >= 0",
            .cases = cases, .oracle = oracle, .rules = PPC_NO_LIBRARY_SORT, .may_send = may_send,
            .may_send_when =
                "point-to-point messages go only between the neighbours r and r + 1;\n"
                "use collectives to distribute the input and collect the result",
            .sharing = {.add_case = shared_case, .idle_ranks = 1},
            .timing = {.add_case = timed_case,
                       .baseline = "seq",
                       .baseline_seconds = 0.03,
                       .target_speedup = 13});
