#pragma once

#include <stddef.h>
#include <stdint.h>

// A valid matrix has a column, so each row has a first value to start from.
static inline void row_minima(const int32_t *values, int rows, int columns, int32_t *minima) {
  for (int i = 0; i < rows; i++) {
    const int32_t *row = values + (size_t)i * (size_t)columns;
    int32_t min = row[0];
    for (int j = 1; j < columns; j++) {
      if (row[j] < min) min = row[j];
    }
    minima[i] = min;
  }
}
