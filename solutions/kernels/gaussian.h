// The Gaussian filter.
#pragma once

#include <stdint.h>

#include "filter.h"

static inline uint8_t filter_pixel(const uint8_t *image, int height, int width, int y, int x) {
  static const int weights[3][3] = {{1, 2, 1}, {2, 4, 2}, {1, 2, 1}};
  int sum = 0;
  for (int dy = -1; dy <= 1; dy++) {
    const uint8_t *row = image + nearest(y + dy, height) * width;
    for (int dx = -1; dx <= 1; dx++) sum += weights[dy + 1][dx + 1] * row[nearest(x + dx, width)];
  }
  return (uint8_t)((sum + 8) / 16);
}
