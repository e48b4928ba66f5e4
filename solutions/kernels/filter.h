// A filter that makes each pixel from the 3 x 3 around it.
#pragma once

#include <ppc/task.h>

static inline bool size_is_valid(const ppc_input *in) { return in->height >= 0 && in->width >= 0; }

// Outside the image, the nearest row or column stands in.
static inline int nearest(int index, int size) {
  if (index < 0) return 0;
  return index < size ? index : size - 1;
}

// Each filter defines it.
static inline uint8_t filter_pixel(const uint8_t *image, int height, int width, int y, int x);
