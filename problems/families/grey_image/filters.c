#include "filters.h"

#include "grey_image.h"

#include <ppc/fields.h>

// Any two pixels of a neighbourhood differ by at least `step`, so a wrong halo shows wherever the
// image is cut, even if only its corner is wrong.
static void add_tiles(ppc_cases *cases, image_size size, const char *kind, int step) {
  uint8_t *pixels = grey_image_add(cases, size, kind).in->pixels;
  for (int y = 0; y < size.height; y++) {
    for (int x = 0; x < size.width; x++) *pixels++ = (uint8_t)(30 + step * (y % 3 * 3 + x % 3));
  }
}

// Black and white only, which gives the largest sums and differences.
static void add_harsh(ppc_cases *cases, image_size size) {
  uint8_t *pixels = grey_image_add_noise(cases, size, "harsh", 0, 1).in->pixels;
  for (int i = 0; i < size.height * size.width; i++) pixels[i] *= 255;
}

// Bright pixels on black, whose results show the weights.
static void add_dots(ppc_cases *cases, image_size size) {
  uint8_t *pixels = grey_image_add(cases, size, "dots").in->pixels;
  for (int y = 0; y < size.height; y += 4) {
    for (int x = 0; x < size.width; x += 4) pixels[y * size.width + x] = 120;
  }
}

void image_filter_cases(ppc_cases *cases, int ranks) {
  grey_image_add_basics(cases, ranks);
  image_size tall = {3 * ranks + 2, 2 * ranks + 1};
  image_size wide = {tall.width, tall.height};
  add_tiles(cases, tall, "strong_tiles", 28);
  add_tiles(cases, wide, "faint_tiles", 7);
  add_tiles(cases, (image_size){ranks, ranks + 1}, "strong_tiles", 28);
  add_dots(cases, (image_size){9, 9});
  add_harsh(cases, (image_size){13, 17});
  grey_image_add_noise(cases, (image_size){17, 13}, "dark", 0, 3);
  grey_image_add_noise(cases, (image_size){24, 24}, "all_levels", 0, 255);
}

void image_filter_large_cases(ppc_cases *cases, int ranks, int share) {
  for (int is_tall = 0; is_tall <= 1; is_tall++)
    grey_image_add_noise(cases, image_large_size(ranks * share, is_tall), "noise", IMAGE_DIM,
                         IMAGE_LIGHT);
}

void image_filter_timed_case(ppc_cases *cases, int ranks) {
  grey_image_add_noise(cases, (image_size){ppc_timed_size(cases, 487, 2437), 503}, "timed",
                       IMAGE_DIM, IMAGE_LIGHT);
}

int image_filter_sum(const ppc_input *in, int y, int x, const int weights[3][3]) {
  const int rows[3] = {y - (y > 0), y, y + (y < in->height - 1)};
  const int columns[3] = {x - (x > 0), x, x + (x < in->width - 1)};
  int sum = 0;
  for (int i = 0; i < 3; i++) {
    for (int j = 0; j < 3; j++) sum += weights[i][j] * in->pixels[rows[i] * in->width + columns[j]];
  }
  return sum;
}
