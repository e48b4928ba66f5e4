// Shell's sort.
#pragma once

#include <stdint.h>

// An insertion sort of each chain of values that lie `gap` apart.
static inline void sort_chains(int32_t *values, int count, int gap) {
  for (int i = gap; i < count; i++) {
    int32_t inserted = values[i];
    int hole = i;
    for (; hole >= gap && values[hole - gap] > inserted; hole -= gap) {
      values[hole] = values[hole - gap];
    }
    values[hole] = inserted;
  }
}

// Wide gaps move values far in few steps, which leaves little for the last gap, 1.
static inline void shell_sort(int32_t *values, int count) {
  for (int gap = count / 2; gap > 0; gap /= 2) sort_chains(values, count, gap);
}
