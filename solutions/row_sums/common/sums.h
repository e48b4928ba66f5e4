#pragma once

#include <stddef.h>
#include <stdint.h>

// A sum has 64 bits from the start: two int32_t values can already overflow an int.
static inline void row_sums(const int32_t *values, int rows, int columns, int64_t *sums) {
  for (int i = 0; i < rows; i++) {
    size_t first = (size_t)i * (size_t)columns;
    int64_t sum = 0;
    for (int j = 0; j < columns; j++) sum += values[first + j];
    sums[i] = sum;
  }
}
