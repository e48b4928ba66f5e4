// The exact sum of some values.
#pragma once

#include <stdint.h>

// The total has 64 bits from the start: two int32_t values can already overflow an int.
static inline int64_t sum_of(const int32_t *values, int count) {
  int64_t sum = 0;
  for (int i = 0; i < count; i++) sum += values[i];
  return sum;
}
