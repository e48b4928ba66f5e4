// The greatest of some values.
#pragma once

#include <stdint.h>

// No values give INT32_MIN, so an empty block cannot change the answer.
static inline int32_t max_of(const int32_t *values, int count) {
  int32_t max = INT32_MIN;
  for (int i = 0; i < count; i++) {
    if (values[i] > max) max = values[i];
  }
  return max;
}
