// Batcher's odd-even merge network, with two ranks at each comparator. It sorts only blocks of one
// size.
#pragma once

#include <stdlib.h>

#include "merge_split.h"
#include "ranks.h"

// The network merges sorted groups of `group` ranks in pairs. It first compares the ranks that are
// `group` apart, and then, at each halved distance, the inner ranks. A rank that sits out gets -1.
static inline int partner_of(int rank, int group, int distance) {
  if (distance == group) return rank ^ group;
  int position = rank % (2 * group);
  if (position < distance || position >= 2 * group - distance) return -1;
  return position / distance % 2 == 1 ? rank + distance : rank - distance;
}

static inline void merge_by_network(element *mine, int size) {
  int rank = own_rank();
  int ranks = rank_count();
  element *spare = malloc(2 * (size_t)size * sizeof *spare);
  for (int group = 1; group < ranks; group *= 2) {
    for (int distance = group; distance > 0; distance /= 2) {
      int partner = partner_of(rank, group, distance);
      // A rank past the last would hold only padding, and an exchange with it would change nothing.
      if (partner < 0 || partner >= ranks) continue;
      merge_split(mine, spare, size, rank, partner);
    }
  }
  free(spare);
}
