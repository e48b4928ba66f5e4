// The least of some values.
#pragma once

#include <stdint.h>

// No values give INT32_MAX, so an empty block cannot change the answer.
static inline int32_t min_of(const int32_t *values, int count) {
  int32_t min = INT32_MAX;
  for (int i = 0; i < count; i++) {
    if (values[i] < min) min = values[i];
  }
  return min;
}
