// Filters whole rows.
#pragma once

#include <stdint.h>

#include "filter.h"

// Filters `rows` rows of an image from the row `first` on, into the start of `result`.
static inline void filter_rows(const uint8_t *image, int height, int width, int first, int rows,
                               uint8_t *result) {
  for (int y = 0; y < rows; y++) {
    for (int x = 0; x < width; x++)
      result[y * width + x] = filter_pixel(image, height, width, first + y, x);
  }
}
