#pragma once

#include <stddef.h>
#include <stdint.h>

// Goes row by row, as the values lie in memory. No rows give INT32_MIN, so an empty band cannot
// change the answer.
static inline void column_maxima(const int32_t *values, int rows, int columns, int32_t *maxima) {
  for (int j = 0; j < columns; j++) maxima[j] = INT32_MIN;
  for (int i = 0; i < rows; i++) {
    const int32_t *row = values + (size_t)i * (size_t)columns;
    for (int j = 0; j < columns; j++) maxima[j] = row[j] > maxima[j] ? row[j] : maxima[j];
  }
}
