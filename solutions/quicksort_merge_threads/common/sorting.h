#pragma once

#include <ppc/problems/quicksort_merge.h>
#include <stdlib.h>
#include <string.h>

static inline bool validation(ppc_task *task) { return task->in->n >= 0; }

// One more, since malloc(0) may return NULL.
static inline int32_t *new_values(int count) {
  return (int32_t *)malloc(((size_t)count + 1) * sizeof(int32_t));
}

static inline void copy_values(int32_t *to, const int32_t *from, int count) {
  memcpy(to, from, (size_t)count * sizeof(int32_t));
}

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

// Merges the sorted runs before and from `split`. Only the first needs a copy, in `spare`: the
// writing never overtakes the reading of the second.
static inline void merge(int32_t *values, int32_t *spare, int split, int count) {
  copy_values(spare, values, split);
  int left = 0;
  int right = split;
  int next = 0;
  while (left < split && right < count) {
    values[next++] = spare[left] <= values[right] ? spare[left++] : values[right++];
  }
  copy_values(values + next, spare + left, split - left);
}

// Blocks differ in size by at most one, and may be empty. The product needs 64 bits.
static inline int block_start(int count, int block, int blocks) {
  return (int)((int64_t)count * block / blocks);
}
