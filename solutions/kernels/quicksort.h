// Quicksort.
#pragma once

#include <stdint.h>

// Hoare's partition. Afterwards no value before the returned index is greater than one from it on,
// and neither part is empty. Both scans stop at the pivot's equals, so repeats split evenly.
static inline int partition(int32_t *values, int count) {
  int32_t pivot = values[(count - 1) / 2];  // The middle one suits an ordered input too.
  int left = 0;
  int right = count - 1;
  for (;;) {
    while (values[left] < pivot) left++;
    while (values[right] > pivot) right--;
    if (left >= right) return right + 1;
    int32_t swapped = values[left];
    values[left++] = values[right];
    values[right--] = swapped;
  }
}

static inline void quicksort(int32_t *values, int count) {
  if (count < 2) return;
  int split = partition(values, count);
  quicksort(values, split);
  quicksort(values + split, count - split);
}
