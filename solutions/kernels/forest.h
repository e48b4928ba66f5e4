// Labelling with a union-find forest that lives in the labels themselves. The label of a foreground
// pixel is 1 + the index of its parent, which is an earlier pixel of its component, or itself.
#pragma once

#include <ppc/task.h>

static inline bool size_is_valid(const ppc_input *in) { return in->height >= 0 && in->width >= 0; }

static inline int32_t find_root(int32_t *labels, int32_t label) {
  while (labels[label - 1] != label) {
    labels[label - 1] = labels[labels[label - 1] - 1];  // Halving the path keeps the trees flat.
    label = labels[label - 1];
  }
  return label;
}

// The earlier root stays one, so that parents always come before their children.
static inline void join(int32_t *labels, int32_t a, int32_t b) {
  a = find_root(labels, a);
  b = find_root(labels, b);
  if (a < b) labels[b - 1] = a;
  if (b < a) labels[a - 1] = b;
}

// Joins a row's pixel in column x to the three pixels above it.
static inline void join_upwards(int32_t *labels, const int32_t *row, const int32_t *above,
                                int width, int x) {
  for (int other = x - 1; other <= x + 1; other++) {
    if (other >= 0 && other < width && above[other]) join(labels, row[x], above[other]);
  }
}

// Gives each pixel its root's label. One pass is enough, since its parent has that already.
static inline void flatten(int32_t *labels, int count) {
  for (int i = 0; i < count; i++) {
    if (labels[i]) labels[i] = labels[labels[i] - 1];
  }
}

// Each component gets the label 1 + the index of its first pixel.
static inline void label_image(const uint8_t *pixels, int height, int width, int32_t *labels) {
  for (int y = 0; y < height; y++) {
    int32_t *row = labels + y * width;
    for (int x = 0; x < width; x++) {
      row[x] = pixels[y * width + x] != 0 ? y * width + x + 1 : 0;
      if (!row[x]) continue;
      if (x > 0 && row[x - 1]) join(labels, row[x], row[x - 1]);
      if (y > 0) join_upwards(labels, row, row - width, width, x);
    }
  }
  flatten(labels, height * width);
}

// Joins the components that touch across a cut, given the rows on both sides of it.
static inline void join_rows(int32_t *labels, const int32_t *row, const int32_t *above, int width) {
  for (int x = 0; x < width; x++) {
    if (row[x]) join_upwards(labels, row, above, width, x);
  }
}
