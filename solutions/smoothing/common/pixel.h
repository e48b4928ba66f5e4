#pragma once

#include <ppc/problems/smoothing.h>

#include "kernels/filter_rows.h"

static inline uint8_t filter_pixel(const uint8_t *image, int height, int width, int y, int x) {
  int sum = 0;
  for (int dy = -1; dy <= 1; dy++) {
    const uint8_t *row = image + nearest(y + dy, height) * width;
    for (int dx = -1; dx <= 1; dx++) sum += row[nearest(x + dx, width)];
  }
  return (uint8_t)((sum + 4) / 9);
}
