#pragma once

#include <math.h>
#include <ppc/problems/sobel.h>

static inline bool size_is_valid(const ppc_input *in) { return in->height >= 0 && in->width >= 0; }

// GCC also builds for the device the functions that a kernel calls, if they are marked.
#ifdef _OPENACC
#pragma acc routine seq
#endif
static inline uint8_t filter_pixel(const uint8_t *image, int height, int width, int y, int x) {
  // Outside the image, the nearest row or column stands in.
  const uint8_t *above = image + (y > 0 ? y - 1 : y) * width;
  const uint8_t *row = image + y * width;
  const uint8_t *below = image + (y + 1 < height ? y + 1 : y) * width;
  int left = x > 0 ? x - 1 : x;
  int right = x + 1 < width ? x + 1 : x;
  int gx = above[right] - above[left] + 2 * (row[right] - row[left]) + below[right] - below[left];
  int gy = below[left] - above[left] + 2 * (below[x] - above[x]) + below[right] - above[right];
  int magnitude = (int)sqrt(gx * gx + gy * gy);
  return (uint8_t)(magnitude < 255 ? magnitude : 255);
}
