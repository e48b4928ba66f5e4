#include "smoothing.h"

#include <ppc/author.h>

#include "families/grey_image/filters.h"

static void oracle(const ppc_input *in, ppc_output *out) {
  static const int ones[3][3] = {{1, 1, 1}, {1, 1, 1}, {1, 1, 1}};
  for (int y = 0; y < in->height; y++) {
    for (int x = 0; x < in->width; x++) {
      out->result[y * in->width + x] = (uint8_t)((image_filter_sum(in, y, x, ones) + 4) / 9);
    }
  }
}

PPC_PROBLEM(.title = "Image smoothing", .oracle = oracle,
            .review = {"Does each rank get only its part of the image, and the pixels around it?"},
            .timing.target_speedup = 4);
