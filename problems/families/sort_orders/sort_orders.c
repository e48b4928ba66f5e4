#include "sort_orders.h"

#include <stdio.h>

// The number of cases that prove a network almost doubles with each rank: 70 for 8.
enum { MOST_PROVED_RANKS = 8 };

// A quicksort that takes its first value as the pivot recurses this deep on an ordered input, and
// makes half a million comparisons. The stack and the time limit allow many times as much.
enum { LONGEST_ORDERED = 1009 };

static ppc_input *add_numbered(sort_orders to, int n, const char *kind, int number) {
  char name[32];
  snprintf(name, sizeof name, "%s%d", kind, number);
  return to.add(to.cases, n, name).in;
}

void sort_orders_add_random(sort_orders to, int n, const char *kind, int32_t low, int32_t high) {
  ppc_draft draft = to.add(to.cases, n, kind);
  for (int i = 0; i < n; i++) to.set(draft.in, i, (int32_t)ppc_random_int(draft.random, low, high));
}

// Every value has far to go, which takes the most phases.
static void add_reversed(sort_orders to, int n) {
  ppc_input *in = to.add(to.cases, n, "reversed").in;
  for (int i = 0; i < n; i++) to.set(in, i, n - i);
}

// 1 to n, turned by `shift` places: a phase without a swap does not mean that it is sorted.
static void add_rotated(sort_orders to, int n, const char *kind, int shift) {
  ppc_input *in = to.add(to.cases, n, kind).in;
  for (int i = 0; i < n; i++) to.set(in, i, (i + shift) % n + 1);
}

// Sorted but for the pair at `position`, which some division puts on two ranks.
static void add_one_swap(sort_orders to, int n, int position) {
  ppc_input *in = add_numbered(to, n, "swap", position);
  for (int i = 0; i < n; i++) to.set(in, i, i + (i == position) - (i == position + 1));
}

void sort_orders_add_short(sort_orders to, int ranks) {
  // Blocks of unequal size need more phases than there are ranks, for some remainders only.
  for (int n = 0; n <= 3 * ranks + 1; n++) add_reversed(to, n);
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    int n = ppc_edge_size(ranks, i);
    if (n > 0) sort_orders_add_random(to, n, "random", -99, 99);
  }
  int uneven = 2 * ranks + 1;
  sort_orders_add_random(to, uneven, "duplicates", 1, 3);
  sort_orders_add_random(to, uneven, "equal", 7, 7);
  sort_orders_add_random(to, uneven, "negative", -99, -1);
  add_rotated(to, uneven, "sorted", 0);
  add_rotated(to, uneven, "smallest_last", 1);
  add_rotated(to, uneven, "largest_first", uneven - 1);
  for (int position = 0; position < ranks; position++) add_one_swap(to, ranks + 1, position);
  add_reversed(to, 101);
  sort_orders_add_random(to, 1009, "random", INT32_MIN, INT32_MAX);
  to.add(to.cases, -1, "invalid");
  to.add(to.cases, INT32_MIN, "invalid");
}

// A network sorts everything if it sorts every pattern of 0s and 1s, and one that sorts an input
// also sorts each pattern that a threshold makes of it. Read the bits of `pattern` as brackets, a 0
// opening and a 1 closing. Matched 0s become the least value, matched 1s the greatest, and the rest
// descend. The thresholds then give a chain of patterns, and the chains through those with
// ranks / 2 ones hold every pattern (de Bruijn's symmetric chains).
static void add_chain(sort_orders to, int ranks, int pattern) {
  int levels[MOST_PROVED_RANKS];
  int open[MOST_PROVED_RANKS];
  int depth = 0;
  for (int rank = 0; rank < ranks; rank++) {
    levels[rank] = ranks - rank;
    if (!(pattern >> rank & 1)) {
      open[depth++] = rank;
    } else if (depth > 0) {
      levels[open[--depth]] = 0;
      levels[rank] = ranks + 1;
    }
  }
  ppc_input *in = add_numbered(to, 2 * ranks, "blocks", pattern);
  for (int rank = 0; rank < ranks; rank++) {
    to.set(in, 2 * rank, levels[rank]);
    to.set(in, 2 * rank + 1, levels[rank]);
  }
}

void sort_orders_add_blockwise(sort_orders to, int ranks) {
  for (int pattern = 0; ranks <= MOST_PROVED_RANKS && pattern < 1 << ranks; pattern++) {
    if (__builtin_popcount((unsigned)pattern) == ranks / 2) add_chain(to, ranks, pattern);
  }
  // A network fails on blocks of unequal size, but which input shows it depends on the division.
  for (int n = ranks + 1; n < 2 * ranks; n++) sort_orders_add_random(to, n, "random", -99, 99);
  sort_orders_add_random(to, 5 * ranks + 2, "zero_one", 0, 1);
  sort_orders_add_random(to, ranks + 2, "zeros", 0, 0);
  add_reversed(to, LONGEST_ORDERED);
  add_rotated(to, LONGEST_ORDERED, "sorted", 0);
  sort_orders_add_random(to, LONGEST_ORDERED, "equal", -7, -7);
  sort_orders_add_random(to, 1024, "duplicates", -20, 20);
}

void sort_orders_add_shared(sort_orders to, int ranks) {
  sort_orders_add_random(to, 40 * ranks + 1, "shared", -9999999, 9999999);
}

void sort_orders_add_large(sort_orders to, int n) {
  sort_orders_add_random(to, n, "large", 0, (1 << 24) - 1);
}
