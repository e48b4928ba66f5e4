#include "sobel.h"

#include <ppc/author.h>

#include "families/grey_image/filters.h"

// The largest level whose square does not exceed `square`, bit by bit.
static uint8_t root(int square) {
  int level = 0;
  for (int bit = 128; bit > 0; bit /= 2) {
    if ((level + bit) * (level + bit) <= square) level += bit;
  }
  return (uint8_t)level;
}

static void oracle(const ppc_input *in, ppc_output *out) {
  static const int across[3][3] = {{-1, 0, 1}, {-2, 0, 2}, {-1, 0, 1}};
  static const int down[3][3] = {{-1, -2, -1}, {0, 0, 0}, {1, 2, 1}};
  for (int y = 0; y < in->height; y++) {
    for (int x = 0; x < in->width; x++) {
      int gx = image_filter_sum(in, y, x, across);
      int gy = image_filter_sum(in, y, x, down);
      out->result[y * in->width + x] = root(gx * gx + gy * gy);
    }
  }
}

PPC_PROBLEM(.title = "Sobel edge detection", .oracle = oracle,
            .review = {"Does each rank get only its part of the image, and the pixels around it?"},
            .timing.target_speedup = 4);
