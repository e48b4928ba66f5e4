#pragma once

#include <stdint.h>

// Odd-even transposition on one process: `count` phases sort `count` values.
static inline void transposition_sort(int32_t *values, int count) {
  for (int phase = 0; phase < count; phase++) {
    for (int i = phase % 2; i + 1 < count; i += 2) {
      if (values[i] > values[i + 1]) {
        int32_t swapped = values[i];
        values[i] = values[i + 1];
        values[i + 1] = swapped;
      }
    }
  }
}
