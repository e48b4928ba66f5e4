// Divides n items among the ranks. The first n % ranks parts have one item more than the others, so
// only the last ones can be empty.
#pragma once

static inline int part_size(int n, int rank, int ranks) { return n / ranks + (rank < n % ranks); }

static inline int part_start(int n, int rank, int ranks) {
  return rank * (n / ranks) + (rank < n % ranks ? rank : n % ranks);
}

// Where each part lies in an array that has `width` values for each item.
static inline void locate_parts(int n, int width, int ranks, int *counts, int *starts) {
  for (int rank = 0, start = 0; rank < ranks; start += counts[rank++]) {
    counts[rank] = part_size(n, rank, ranks) * width;
    starts[rank] = start;
  }
}
