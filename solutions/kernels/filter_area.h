// Filters a rectangle.
#pragma once

#include <stdint.h>

#include "filter.h"

typedef struct {
  int top;
  int left;
  int rows;
  int columns;
} area;

// Filters an area of an image into `result`, which has the size of that area.
static inline void filter_area(const uint8_t *image, int height, int width, area part,
                               uint8_t *result) {
  for (int y = 0; y < part.rows; y++) {
    for (int x = 0; x < part.columns; x++) {
      result[y * part.columns + x] =
          filter_pixel(image, height, width, part.top + y, part.left + x);
    }
  }
}
