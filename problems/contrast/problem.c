#include "contrast.h"

#include <ppc/author.h>
#include <stdio.h>

#include "families/grey_image/images.h"

// At DOUBLE, a mean that is off by one moves every pixel by one.
enum { DOUBLE = 200, MOST_PERCENT = 1000 };

static bool valid(const ppc_input *in) {
  return in->height >= 0 && in->width >= 0 && in->percent >= 0 && in->percent <= MOST_PERCENT;
}

static bool promised(const ppc_input *in, ppc_objection *why) {
  return image_fits((image_size){in->height, in->width}, IMAGE_LONGEST_SIDE, why);
}

static int64_t total(const ppc_input *in) {
  int64_t sum = 0;
  for (int i = 0; i < in->height * in->width; i++) sum += in->pixels[i];
  return sum;
}

static ppc_draft add(ppc_cases *cases, image_size size, int percent, const char *kind) {
  ppc_input scalars = {.height = size.height, .width = size.width, .percent = percent};
  return ppc_cases_add(cases, &scalars, "h%d_w%d_percent%d_%s", size.height, size.width, percent,
                       kind);
}

static ppc_input *add_noise(ppc_cases *cases, image_size size, int percent, const char *kind,
                            int low, int high) {
  ppc_draft draft = add(cases, size, percent, kind);
  image_fill(draft.random, draft.in->pixels, size.height * size.width, low, high);
  return draft.in;
}

// The mean only just rounds up, or only just down. So any pixel that is lost or counted twice
// changes it, and so does rounding a part's mean.
static void add_close_call(ppc_cases *cases, image_size size, bool up) {
  ppc_input *in =
      add_noise(cases, size, DOUBLE, up ? "mean_up" : "mean_down", IMAGE_DIM, IMAGE_LIGHT);
  int area = size.height * size.width;
  if (area == 0) return;
  int remainder = (area + 1) / 2 - !up;
  int64_t missing = (remainder + area - total(in) % area) % area;
  for (int i = 0; i < missing; i++) in->pixels[i]++;
}

// One white pixel lifts the mean, and weighs too much or too little in a mean of means.
static void add_spike(ppc_cases *cases, image_size size, int position) {
  char kind[32];
  snprintf(kind, sizeof kind, "white%d", position);
  add_noise(cases, size, DOUBLE, kind, 60, 64)->pixels[position] = 255;
}

// Every level in ascending order, so no part has the mean of the whole.
static void add_ramp(ppc_cases *cases, int percent) {
  enum { HEIGHT = 17, WIDTH = 19 };
  uint8_t *pixels = add(cases, (image_size){HEIGHT, WIDTH}, percent, "ramp").in->pixels;
  for (int i = 0; i < HEIGHT * WIDTH; i++) pixels[i] = (uint8_t)(i * 256 / (HEIGHT * WIDTH));
}

static void cases(ppc_cases *cases, int ranks) {
  for (int i = 0; i < IMAGE_EDGE_SIZES; i++)
    add_close_call(cases, image_edge_size(ranks, i), i % 3 != 0);
  add_close_call(cases, (image_size){22, 37}, true);
  add_close_call(cases, (image_size){37, 23}, false);
  for (int at = 0; at < 2 * (ranks + 1); at++) add_spike(cases, (image_size){ranks + 1, 2}, at);
  static const int percents[] = {0, 1, 50, 100, 115, 150, 230, 333, MOST_PERCENT};
  for (size_t i = 0; i < sizeof percents / sizeof *percents; i++) add_ramp(cases, percents[i]);

  image_size small = {ranks + 1, ranks + 2};
  add(cases, small, DOUBLE, "black");
  add_noise(cases, small, MOST_PERCENT, "grey", 77, 77);
  add_noise(cases, small, DOUBLE, "white", 255, 255);
  // The sum overflows an int. One rank shows that, and the case is too large to run on every count.
  if (ranks == 1) add_noise(cases, (image_size){2917, 2927}, DOUBLE, "bright", 252, 255);

  for (int i = 0; i < IMAGE_INVALID_SIZES; i++)
    add(cases, image_invalid_size(i), DOUBLE, "invalid");
  add(cases, (image_size){2, 2}, -1, "invalid");
  add(cases, (image_size){2, 2}, MOST_PERCENT + 1, "invalid");
}

// The levels leave room to be spoiled by 100 either way, so that a rank's sum changes too.
static void shared_case(ppc_cases *cases, int ranks) {
  add_noise(cases, (image_size){8 * ranks + 67, 8 * ranks + 69}, DOUBLE, "shared", 100, 155);
}

static void large_cases(ppc_cases *cases, int ranks, int share) {
  for (int is_tall = 0; is_tall <= 1; is_tall++)
    add_close_call(cases, image_large_size(ranks * share, is_tall), is_tall);
}

static void timed_case(ppc_cases *cases, int ranks) {
  add_noise(cases, (image_size){907, 911}, 180, "timed", 100, 155);
}

static void oracle(const ppc_input *in, ppc_output *out) {
  int area = in->height * in->width;
  if (area == 0) return;
  int mean = (int)((2 * total(in) / area + 1) / 2);
  for (int i = 0; i < area; i++) {
    int hundredths = in->percent * in->pixels[i] + (100 - in->percent) * mean;
    hundredths = hundredths < 0 ? 0 : hundredths > 25500 ? 25500 : hundredths;
    out->result[i] = (uint8_t)((hundredths / 50 + 1) / 2);
  }
}

PPC_PROBLEM(.title = "Contrast enhancement", .valid = valid,
            .valid_when = "height >= 0, width >= 0 and 0 <= percent <= 1000", .promised = promised,
            .cases = cases, .large_cases = large_cases,
            .bounds = {{"height", IMAGE_LONGEST_SIDE}, {"width", IMAGE_LONGEST_SIDE}},
            .oracle = oracle,
            .review = {"Do the ranks share both the sum and the change of the pixels?"},
            .sharing = {.add_case = shared_case, .idle_ranks = 1},
            .timing = {.add_case = timed_case,
                       .baseline = "seq",
                       .baseline_seconds = 0.02,
                       .target_speedup = 4});
