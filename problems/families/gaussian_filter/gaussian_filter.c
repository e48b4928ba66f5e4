#include "gaussian_filter.h"

#include <ppc/author.h>

#include "families/grey_image/filters.h"

static void oracle(const ppc_input *in, ppc_output *out) {
  static const int weights[3][3] = {{1, 2, 1}, {2, 4, 2}, {1, 2, 1}};
  for (int y = 0; y < in->height; y++) {
    for (int x = 0; x < in->width; x++) {
      out->result[y * in->width + x] = (uint8_t)((image_filter_sum(in, y, x, weights) + 8) / 16);
    }
  }
}

PPC_FAMILY(.valid = grey_image_valid, .valid_when = GREY_IMAGE_VALID_WHEN,
           .promised = grey_image_promised, .cases = image_filter_cases,
           .large_cases = image_filter_large_cases,
           .bounds = {{"height", IMAGE_LONGEST_SIDE}, {"width", IMAGE_LONGEST_SIDE}},
           .oracle = oracle, .sharing = {.add_case = grey_image_shared_case, .idle_ranks = 1},
           .timing = {.add_case = image_filter_timed_case,
                      .baseline = "seq",
                      .baseline_of = "gaussian_rows",
                      .baseline_seconds = 0.02});
