#pragma once

#include <stddef.h>
#include <stdint.h>

// A valid matrix has a column, so each row has a first value to start from.
static inline void row_maxima(const int32_t *values, int rows, int columns, int32_t *maxima) {
  for (int i = 0; i < rows; i++) {
    const int32_t *row = values + (size_t)i * (size_t)columns;
    int32_t max = row[0];
    for (int j = 1; j < columns; j++) {
      if (row[j] > max) max = row[j];
    }
    maxima[i] = max;
  }
}
