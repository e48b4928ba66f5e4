// The filter's weights are 1 2 1 down, times 1 2 1 across. So a row takes two passes: the sums of
// three pixels down each column, and then the sums of three of those.
#pragma once

#include <ppc/problems/gaussian_rows.h>
#include <stdlib.h>

#include "kernels/blocks.h"

typedef struct {
  const uint8_t *pixels;
  int height;
  int width;
} image;

static inline bool validation(ppc_task *task) {
  return task->in->height >= 0 && task->in->width >= 0;
}

static inline image input_image(const ppc_input *in) {
  image whole = {in->pixels, in->height, in->width};
  return whole;
}

// Outside the image, the nearest row or column stands in.
static inline int nearest(int index, int size) {
  if (index < 0) return 0;
  return index < size ? index : size - 1;
}

// Room for the first pass, of which each thread needs its own. One more, since malloc(0) may return
// NULL.
static inline int *new_sums(int width) { return (int *)malloc(((size_t)width + 1) * sizeof(int)); }

// Writes only `sums` and row y of `result`, so threads can take different rows.
static inline void filter_row(image from, int y, int *sums, uint8_t *result) {
  int width = from.width;
  const uint8_t *above = from.pixels + nearest(y - 1, from.height) * width;
  const uint8_t *row = from.pixels + y * width;
  const uint8_t *below = from.pixels + nearest(y + 1, from.height) * width;
  for (int x = 0; x < width; x++) sums[x] = above[x] + 2 * row[x] + below[x];
  for (int x = 0; x < width; x++) {
    int sum = sums[nearest(x - 1, width)] + 2 * sums[x] + sums[nearest(x + 1, width)];
    result[y * width + x] = (uint8_t)((sum + 8) / 16);
  }
}

static inline void filter_rows(image from, int first, int end, uint8_t *result) {
  int *sums = new_sums(from.width);
  for (int y = first; y < end; y++) filter_row(from, y, sums, result);
  free(sums);
}
