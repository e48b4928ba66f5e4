#include "landscapes.h"

#include <stdio.h>

enum { NEEDLE_WAVES = 24 };  // on all axes together

// A level far from 0 gives all the characteristics one sign, and all the values the other.
static const ppc_landscape usual[] = {
    {"ripples", PPC_LANDSCAPE_RIPPLES, {-1, -1}, .steps = 500},
    {"ripples_wide", PPC_LANDSCAPE_RIPPLES, {-1, -1}, .scale = 1e4, .steps = 500},
    {"ripples_small", PPC_LANDSCAPE_RIPPLES, {-1, -1}, .scale = 1e-6, .steps = 500},
    {"ripples_coarse", PPC_LANDSCAPE_RIPPLES, {-1, -1}, .steps = 0.5},
    {"ripples_few_trials", PPC_LANDSCAPE_RIPPLES, {-1, -1}, .steps = 3},
    {"slope_to_lower", PPC_LANDSCAPE_SLOPE, {0, 1}, .level = 100, .steps = 500},
    {"slope_to_upper", PPC_LANDSCAPE_SLOPE, {1, 0}, .level = -100, .steps = 500},
    {"needle", PPC_LANDSCAPE_NEEDLE, {-1, -1}, .steps = 400},
    {"ties", PPC_LANDSCAPE_TIES, {-1, -1}, .steps = 200},
    {"constant", PPC_LANDSCAPE_LEVEL, .level = 3, .steps = 12},
    // A plane makes these too costly.
    {"ripples_fine", PPC_LANDSCAPE_RIPPLES, {-1}, .steps = 20000},
    {"needle_positive", PPC_LANDSCAPE_NEEDLE, {-1}, .level = 100, .steps = 1000},
    {"needle_negative", PPC_LANDSCAPE_NEEDLE, {-1}, .level = -100, .steps = 1000},
};
enum { USUAL = sizeof usual / sizeof *usual, ONLY_ON_A_LINE = 3 };

// After the usual ones, the minimum is inside each block in turn, and then on block boundaries.
bool ppc_landscape_at(int index, int dimensions, int ranks, ppc_landscape *landscape) {
  int block = index - (dimensions == 1 ? USUAL : USUAL - ONLY_ON_A_LINE);
  if (block < 0) {
    *landscape = usual[index];
    return true;
  }
  const int boundaries[] = {0, ranks, ranks / 2};
  if (block >= ranks + 2 + (ranks > 1)) return false;
  bool is_inside = block < ranks;
  int number = is_inside ? block : boundaries[block - ranks];
  double place = (number + (is_inside ? 0.5 : 0)) / ranks;
  *landscape = (ppc_landscape){.kind = PPC_LANDSCAPE_RIPPLES,
                               .place = {place, is_inside ? 1 - place : place},
                               .level = block % 2 ? -100 : 100,
                               .steps = 500};
  snprintf(landscape->name, sizeof landscape->name, "%s_%d_of_%d",
           is_inside ? "in_block" : "on_boundary", number, ranks);
  return true;
}

static void add_wave(const ppc_box *box, int axis, double depth, double periods, double trough) {
  ppc_box_add_term(box, -depth)->factors[axis] = ppc_box_wave(box, axis, periods, trough);
}

// In a plane the wells lie like the black squares of a chessboard, so that a search along one axis
// at a time gets stuck.
static void add_wells(ppc_random *random, const ppc_box *box, const double *bottom) {
  ppc_term *wells = ppc_box_add_term(box, -1);
  for (int axis = 0; axis < box->dimensions; axis++) {
    double periods = ppc_random_real(random, 4, 5) / box->dimensions;
    wells->factors[axis] = ppc_box_wave(box, axis, periods, bottom[axis]);
  }
}

// The waves agree at the bottom, and cancel elsewhere.
static void add_needle(const ppc_box *box, int axis, double bottom) {
  int waves = NEEDLE_WAVES / box->dimensions;
  for (int k = 1; k <= waves; k++) add_wave(box, axis, 1.0 / waves, 0.9 * k, bottom);
  bool is_low = bottom - box->lower[axis] < box->upper[axis] - bottom;
  add_wave(box, axis, 0.25, 0.5, is_low ? box->upper[axis] : box->lower[axis]);
}

static void add_profile(ppc_landscape_kind kind, const ppc_box *box, int axis, double bottom) {
  if (kind == PPC_LANDSCAPE_RIPPLES) add_wave(box, axis, 1, 0.45, bottom);
  if (kind == PPC_LANDSCAPE_NEEDLE) add_needle(box, axis, bottom);
  // Every usual block then holds a well, so each way of sharing the work gains alike.
  if (kind == PPC_LANDSCAPE_TIES) add_wave(box, axis, axis ? 4 : 1, axis ? 2 : 8, bottom);
  if (kind == PPC_LANDSCAPE_SLOPE) {
    double rise = (bottom == box->lower[axis] ? 4 : -4) / ppc_box_width(box, axis);
    ppc_box_add_term(box, rise)->factors[axis] = (ppc_factor){.kind = PPC_POWER, .power = 1};
  }
}

ppc_search ppc_draw_landscape(ppc_random *random, const ppc_landscape *landscape, int dimensions,
                              ppc_formula *f) {
  *f = (ppc_formula){0};
  ppc_search search = {.box = {.f = f, .dimensions = dimensions}};
  ppc_box *box = &search.box;
  double scale = landscape->scale > 0 ? landscape->scale : 1;
  double bottom[PPC_FORMULA_VARIABLES] = {0};
  ppc_box_add_term(box, landscape->level + ppc_random_real(random, -0.5, 0.5));
  for (int axis = 0; axis < dimensions; axis++) {
    // The ranges of x and y do not overlap, so that mixing them up shows.
    double width = scale * ppc_random_real(random, 3, 4);
    box->lower[axis] = scale * (ppc_random_real(random, -2, 1) - 7 * axis);
    box->upper[axis] = box->lower[axis] + width;
    double place = landscape->place[axis];
    bottom[axis] = box->lower[axis] + width * (place < 0 ? ppc_random_real(random, 0, 1) : place);
    add_profile(landscape->kind, box, axis, bottom[axis]);
    search.epsilon = fmax(search.epsilon, width / landscape->steps);
  }
  if (landscape->kind == PPC_LANDSCAPE_RIPPLES || landscape->kind == PPC_LANDSCAPE_SLOPE) {
    add_wells(random, box, bottom);
  }
  search.lipschitz = landscape->kind == PPC_LANDSCAPE_LEVEL ? 1 : ppc_search_slope(box);
  return search;
}
