#pragma once

#include <stddef.h>
#include <stdint.h>

// Goes row by row, as the values lie in memory. No rows give INT32_MAX, so an empty band cannot
// change the answer.
static inline void column_minima(const int32_t *values, int rows, int columns, int32_t *minima) {
  for (int j = 0; j < columns; j++) minima[j] = INT32_MAX;
  for (int i = 0; i < rows; i++) {
    const int32_t *row = values + (size_t)i * (size_t)columns;
    for (int j = 0; j < columns; j++) minima[j] = row[j] < minima[j] ? row[j] : minima[j];
  }
}
