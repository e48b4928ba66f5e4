#pragma once

#include <math.h>
#include <ppc/problems/sobel.h>

static inline bool size_is_valid(const ppc_input *in) { return in->height >= 0 && in->width >= 0; }

// Outside the image, the nearest row or column stands in.
static inline int nearest(int index, int size) {
  if (index < 0) return 0;
  return index < size ? index : size - 1;
}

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

// Filters `rows` rows of an image from the row `first` on, into the start of `result`.
static inline void filter_rows(const uint8_t *image, int height, int width, int first, int rows,
                               uint8_t *result) {
  for (int y = 0; y < rows; y++) {
    for (int x = 0; x < width; x++)
      result[y * width + x] = filter_pixel(image, height, width, first + y, x);
  }
}
