#pragma once

#include <stddef.h>
#include <stdint.h>

// Goes row by row, as the values lie in memory. Walking down each column would miss the cache.
static inline void column_sums(const int32_t *values, int rows, int columns, int64_t *sums) {
  for (int j = 0; j < columns; j++) sums[j] = 0;
  for (int i = 0; i < rows; i++) {
    size_t first = (size_t)i * (size_t)columns;
    for (int j = 0; j < columns; j++) sums[j] += values[first + j];
  }
}
