#pragma once

#include <stdint.h>
#include <stdlib.h>

typedef struct {
  int64_t gap;
  int index;
} pair;

// Fewer than two values give a gap that loses to every real one.
static inline pair farthest_pair(const int32_t *values, int length) {
  pair best = {.gap = -1, .index = 0};
  for (int i = 0; i + 1 < length; i++) {
    int64_t gap = llabs((int64_t)values[i + 1] - values[i]);
    // The comparison is strict, so the first of equal gaps stays.
    if (gap > best.gap) best = (pair){.gap = gap, .index = i};
  }
  return best;
}
