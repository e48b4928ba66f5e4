#include "binary_image.h"

#include <math.h>
#include <ppc/author.h>
#include <stdio.h>

#include "families/grey_image/drafts.h"
#include "patterns.h"

enum { LONGEST_SIDE = 4096 };

static bool promised(const ppc_input *in, ppc_objection *why) {
  return image_fits((image_size){in->height, in->width}, LONGEST_SIDE, why);
}

// Levels vary within a component, since any but 0 is foreground.
static void paint(ppc_draft draft, int y, int x, int percent) {
  if (ppc_random_int(draft.random, 1, 100) > percent) return;
  draft.in->pixels[y * draft.in->width + x] = (uint8_t)ppc_random_int(draft.random, 1, 255);
}

// Paints about `percent` of the figure's pixels.
static void add(ppc_cases *cases, image_size size, const char *kind, binary_figure *covers,
                int percent) {
  ppc_draft draft = grey_image_add(cases, size, kind);
  for (int y = 0; y < size.height; y++) {
    for (int x = 0; x < size.width; x++) {
      if (covers(size, y, x)) paint(draft, y, x, percent);
    }
  }
}

// The transpose is to a split into columns what the pattern is to a split into rows.
static void add_pattern(ppc_cases *cases, image_size size, binary_pattern pattern) {
  add(cases, size, pattern.name, pattern.covers, 100);
  if (!pattern.has_direction) return;
  char kind[40];
  snprintf(kind, sizeof kind, "%s_turned", pattern.name);
  ppc_draft draft = grey_image_add(cases, (image_size){size.width, size.height}, kind);
  for (int y = 0; y < size.height; y++) {
    for (int x = 0; x < size.width; x++) {
      if (pattern.covers(size, y, x)) paint(draft, x, y, 100);
    }
  }
}

// Every level is a component of its own, so none may be taken for background.
static void add_levels(ppc_cases *cases) {
  uint8_t *pixels = grey_image_add(cases, (image_size){31, 31}, "levels").in->pixels;
  for (int level = 0; level < 256; level++)
    pixels[level / 16 * 62 + level % 16 * 2] = (uint8_t)level;
}

static void cases(ppc_cases *cases, int ranks) {
  for (int i = 0; i < IMAGE_EDGE_SIZES; i++)
    add(cases, image_edge_size(ranks, i), "noise", binary_solid, 45);
  for (const binary_pattern *pattern = binary_patterns; pattern->name; pattern++) {
    add_pattern(cases, (image_size){2 * ranks + 3, 17}, *pattern);
  }
  binary_pattern solid = {"solid", binary_solid, true};
  binary_pattern snake = {"snake", binary_snake, true};
  add(cases, (image_size){1, 1}, "blank", binary_solid, 0);
  add(cases, (image_size){1, 1}, "solid", binary_solid, 100);
  add_pattern(cases, (image_size){ranks + 1, 1}, solid);
  // Some splits put a rank without rows between two that must be joined.
  add_pattern(cases, (image_size){ranks / 2 + 1, 2}, solid);
  add_pattern(cases, (image_size){ranks, 9}, snake);
  add(cases, (image_size){23, 29}, "sparse", binary_solid, 25);
  add(cases, (image_size){37, 31}, "tangled", binary_solid, 42);
  add(cases, (image_size){29, 23}, "dense", binary_solid, 60);
  add(cases, (image_size){41, 43}, "disc", binary_disc, 100);
  grey_image_add_invalid(cases);

  // These find fixed limits on pixels, components and rounds. They are slow for some correct
  // solutions, so each runs on one rank count.
  if (ranks == 1) add(cases, (image_size){101, 103}, "solid", binary_solid, 100);
  if (ranks == 2) add(cases, (image_size){101, 103}, "dots", binary_dots, 100);
  if (ranks == 3) add_pattern(cases, (image_size){5, 261}, snake);
  if (ranks <= 2) add_levels(cases);
}

// Many components of like size, so that every rank has work whether pixels or components are
// shared.
static void shared_case(ppc_cases *cases, int ranks) {
  add(cases, (image_size){4 * ranks + 67, 4 * ranks + 69}, "shared", binary_squares, 85);
}

static void large_cases(ppc_cases *cases, int ranks, int share) {
  // Each rank has `share` components, whether it gets rows or columns.
  add(cases, image_large_size(4 * ranks * share, true), "dots", binary_dots, 100);
  add(cases, image_large_size(share, false), "sparse", binary_solid, 30);
  // One component of `share` pixels, so thin that a recursive fill stays shallow.
  int side = (int)sqrt(2.0 * share) + 2;
  add(cases, (image_size){side, side}, "comb", binary_comb, 100);
}

// Scattered discs with holes, some of which overlap.
static void timed_case(ppc_cases *cases, int ranks) {
  enum { WIDTH = 503 };
  int height = ppc_timed_size(cases, 487, 3889);
  int discs = ppc_timed_size(cases, 150, 1200);
  ppc_draft draft = grey_image_add(cases, (image_size){height, WIDTH}, "timed");
  for (int disc = 0; disc < discs; disc++) {
    int side = (int)ppc_random_int(draft.random, 15, 39);
    int top = (int)ppc_random_int(draft.random, -side / 2, height - side / 2);
    int left = (int)ppc_random_int(draft.random, -side / 2, WIDTH - side / 2);
    for (int y = top < 0 ? 0 : top; y < top + side && y < height; y++) {
      for (int x = left < 0 ? 0 : left; x < left + side && x < WIDTH; x++) {
        if (binary_disc((image_size){side, side}, y - top, x - left)) paint(draft, y, x, 85);
      }
    }
  }
}

PPC_FAMILY(.valid = grey_image_valid, .valid_when = GREY_IMAGE_VALID_WHEN, .promised = promised,
           .cases = cases, .large_cases = large_cases,
           .bounds = {{"height", LONGEST_SIDE}, {"width", LONGEST_SIDE}},
           .sharing = {.add_case = shared_case, .idle_ranks = 1},
           .timing = {.add_case = timed_case, .baseline = "seq", .baseline_seconds = 0.02});
