#include "histogram_stretching.h"

#include <ppc/author.h>
#include <stdio.h>

#include "families/grey_image/drafts.h"

// The only darkest pixel is at `position`, and the only brightest one comes before it.
static void add_extremes(ppc_cases *cases, image_size size, int position) {
  int area = size.height * size.width;
  char kind[32];
  snprintf(kind, sizeof kind, "darkest%d", position);
  uint8_t *pixels = grey_image_add_noise(cases, size, kind, IMAGE_DIM, IMAGE_LIGHT).in->pixels;
  pixels[position] = 40;
  pixels[(position + area - 1) % area] = 220;
}

static void add_extremes_everywhere(ppc_cases *cases, image_size size) {
  for (int at = 0; at < size.height * size.width; at++) add_extremes(cases, size, at);
}

// Every level from `low` to `high` in ascending order, so no part has the range of the whole. With
// few levels, parts are constant though the image is not.
static void add_ramp(ppc_cases *cases, int low, int high) {
  enum { HEIGHT = 17, WIDTH = 16 };
  char kind[40];
  snprintf(kind, sizeof kind, "from%d_to%d", low, high);
  uint8_t *pixels = grey_image_add(cases, (image_size){HEIGHT, WIDTH}, kind).in->pixels;
  for (int i = 0; i < HEIGHT * WIDTH; i++) {
    pixels[i] = (uint8_t)(low + i * (high - low + 1) / (HEIGHT * WIDTH));
  }
}

static void cases(ppc_cases *cases, int ranks) {
  grey_image_add_basics(cases, ranks);
  add_extremes_everywhere(cases, (image_size){ranks + 1, 2});
  add_extremes_everywhere(cases, (image_size){1, ranks + 1});
  add_extremes(cases, (image_size){23, 37}, 0);
  add_extremes(cases, (image_size){23, 37}, 23 * 37 - 1);
  static const int ramps[][2] = {{0, 255},   {0, 254}, {1, 255},   {0, 1},   {254, 255},
                                 {127, 129}, {3, 53},  {150, 250}, {20, 207}};
  for (size_t i = 0; i < sizeof ramps / sizeof *ramps; i++)
    add_ramp(cases, ramps[i][0], ramps[i][1]);
}

static void large_cases(ppc_cases *cases, int ranks, int share) {
  for (int is_tall = 0; is_tall <= 1; is_tall++) {
    image_size size = image_large_size(ranks * share, is_tall);
    add_extremes(cases, size, size.height * size.width - 1);
  }
}

static void timed_case(ppc_cases *cases, int ranks) {
  grey_image_add_noise(
      cases, (image_size){ppc_timed_size(cases, 769, 2203), ppc_timed_size(cases, 787, 2207)},
      "timed", 100, 155);
}

static void oracle(const ppc_input *in, ppc_output *out) {
  int area = in->height * in->width;
  if (area == 0) return;
  bool occurs[256] = {false};
  for (int i = 0; i < area; i++) occurs[in->pixels[i]] = true;
  int low = 0;
  int high = 255;
  while (low < high && !occurs[low]) low++;
  while (low < high && !occurs[high]) high--;
  for (int i = 0; i < area; i++) {
    int level = in->pixels[i];
    out->result[i] = (uint8_t)(low == high ? level : (510 * (level - low) / (high - low) + 1) / 2);
  }
}

PPC_PROBLEM(.title = "Linear histogram stretching", .cases = cases, .large_cases = large_cases,
            .oracle = oracle,
            .review = {"Do the ranks share both the search for the extremes and the stretching?"},
            .timing = {.add_case = timed_case, .target_speedup = 4});
