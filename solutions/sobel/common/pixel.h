#pragma once

#include <math.h>
#include <ppc/problems/sobel.h>

#include "kernels/filter_rows.h"

static inline uint8_t filter_pixel(const uint8_t *image, int height, int width, int y, int x) {
  static const int weights[3][3] = {{-1, 0, 1}, {-2, 0, 2}, {-1, 0, 1}};
  int gx = 0;
  int gy = 0;
  for (int dy = -1; dy <= 1; dy++) {
    const uint8_t *row = image + nearest(y + dy, height) * width;
    for (int dx = -1; dx <= 1; dx++) {
      int level = row[nearest(x + dx, width)];
      gx += weights[dy + 1][dx + 1] * level;
      gy += weights[dx + 1][dy + 1] * level;  // The weights of gy are those of gx, transposed.
    }
  }
  int magnitude = (int)sqrt(gx * gx + gy * gy);
  return (uint8_t)(magnitude < 255 ? magnitude : 255);
}
