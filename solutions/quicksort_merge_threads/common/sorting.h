#pragma once

#include <ppc/problems/quicksort_merge.h>
#include <stdlib.h>
#include <string.h>

#include "kernels/blocks.h"
#include "kernels/quicksort.h"

static inline bool validation(ppc_task *task) { return task->in->n >= 0; }

// One more, since malloc(0) may return NULL.
static inline int32_t *new_values(int count) {
  return (int32_t *)malloc(((size_t)count + 1) * sizeof(int32_t));
}

static inline void copy_values(int32_t *to, const int32_t *from, int count) {
  memcpy(to, from, (size_t)count * sizeof(int32_t));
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
