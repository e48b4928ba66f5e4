#pragma once

#include <ppc/problems/gaussian_columns.h>

typedef struct {
  int top;
  int left;
  int rows;
  int columns;
} area;

static inline bool size_is_valid(const ppc_input *in) { return in->height >= 0 && in->width >= 0; }

// Outside the image, the nearest row or column stands in.
static inline int nearest(int index, int size) {
  if (index < 0) return 0;
  return index < size ? index : size - 1;
}

static inline uint8_t filter_pixel(const uint8_t *image, int height, int width, int y, int x) {
  static const int weights[3][3] = {{1, 2, 1}, {2, 4, 2}, {1, 2, 1}};
  int sum = 0;
  for (int dy = -1; dy <= 1; dy++) {
    const uint8_t *row = image + nearest(y + dy, height) * width;
    for (int dx = -1; dx <= 1; dx++) sum += weights[dy + 1][dx + 1] * row[nearest(x + dx, width)];
  }
  return (uint8_t)((sum + 8) / 16);
}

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
