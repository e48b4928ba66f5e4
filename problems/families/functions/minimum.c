#include "minimum.h"

#include <float.h>

#define MOST_CELLS 1e6  // whose side is epsilon
#define LARGEST_PARAMETER 1e50
#define RESOLUTION 1e-10

enum { POLISHING_STEPS = 200 };

double ppc_search_slope(const ppc_box *box) {
  double slope = 0;
  for (int axis = 0; axis < box->dimensions; axis++) slope = fmax(slope, ppc_box_slope(box, axis));
  return slope;
}

// Twice what Strongin's method guarantees with m = 2 L. The interval that holds the minimum f* has
// R >= -4 f*, and one no longer than epsilon has R <= m epsilon - 4 z for the lower z at its ends.
// So when that one has the highest R, z <= f* + L epsilon / 2. Nested searches add their errors.
static double allowance(const ppc_search *search) {
  return search->box.dimensions * search->lipschitz * search->epsilon;
}

bool ppc_search_is_feasible(const ppc_search *search, ppc_objection *why) {
  const ppc_box *box = &search->box;
  if (!ppc_box_is_tame(box, why)) return false;
  if (fmax(search->lipschitz, search->epsilon) > LARGEST_PARAMETER ||
      fmin(search->lipschitz, search->epsilon) < 1 / LARGEST_PARAMETER) {
    return ppc_reject(why, "lipschitz and epsilon must be between %g and %g", 1 / LARGEST_PARAMETER,
                      LARGEST_PARAMETER);
  }
  double slope = ppc_search_slope(box);
  if (search->lipschitz < slope * (1 - RESOLUTION)) {
    return ppc_reject(
        why, "lipschitz must be at least %.12g, the sum of the terms' steepest slopes", slope);
  }
  double cells = 1;
  bool is_resolved = allowance(search) >= 1000 * ppc_box_noise(box);
  for (int axis = 0; axis < box->dimensions; axis++) {
    cells *= fmax(ppc_box_width(box, axis) / search->epsilon, 1);
    is_resolved &= search->epsilon >= RESOLUTION * ppc_box_reach(box, axis);
  }
  if (!is_resolved) return ppc_reject(why, "epsilon is so small that rounding would hide it");
  return cells <= MOST_CELLS * (1 + RESOLUTION) ||
         ppc_reject(why, "epsilon is too small: a grid with that step may have %g cells at most",
                    MOST_CELLS);
}

static double try_point(const ppc_box *box, ppc_minimum trial, ppc_minimum *best) {
  trial.value = ppc_formula_value(box->f, trial.point);
  if (trial.value < best->value) *best = trial;
  return trial.value;
}

// Branch and bound: halves the part until it can hold no value that is `margin` below the best.
static void bisect(const ppc_box *part, const double *slopes, double margin, ppc_minimum *best) {
  ppc_minimum centre = {0};
  double fall = 0;
  int steepest = 0;
  for (int axis = 0; axis < part->dimensions; axis++) {
    centre.point[axis] = (part->lower[axis] + part->upper[axis]) / 2;
    double rise = slopes[axis] * ppc_box_width(part, axis);
    if (rise > slopes[steepest] * ppc_box_width(part, steepest)) steepest = axis;
    fall += rise / 2;
  }
  double value = try_point(part, centre, best);
  if (value - fall >= best->value - margin) return;
  ppc_box halves[] = {*part, *part};
  halves[0].upper[steepest] = halves[1].lower[steepest] = centre.point[steepest];
  bisect(&halves[0], slopes, margin, best);
  bisect(&halves[1], slopes, margin, best);
}

// Walks down to the bottom of the well.
static void polish(const ppc_box *box, double step, ppc_minimum *best) {
  for (int turn = 0; turn < POLISHING_STEPS; turn++) {
    double before = best->value;
    for (int move = 0; move < 2 * box->dimensions; move++) {
      int axis = move / 2;
      ppc_minimum trial = *best;
      double moved = trial.point[axis] + (move % 2 ? step : -step);
      trial.point[axis] = fmin(fmax(moved, box->lower[axis]), box->upper[axis]);
      try_point(box, trial, best);
    }
    if (best->value == before) step /= 2;
  }
}

// Coarse passes find a good value early, which lets the finer ones skip most of the box.
ppc_minimum ppc_search_solve(const ppc_search *search) {
  const ppc_box *box = &search->box;
  double slopes[PPC_FORMULA_VARIABLES] = {0};
  for (int axis = 0; axis < box->dimensions; axis++) slopes[axis] = ppc_box_slope(box, axis);
  ppc_minimum best = {.value = INFINITY};
  for (int coarseness = 64; coarseness >= 1; coarseness /= 8) {
    bisect(box, slopes, coarseness * allowance(search) / 2, &best);
    polish(box, coarseness * search->epsilon, &best);
  }
  return best;
}

bool ppc_search_check(const ppc_search *search, double least, const ppc_minimum *given,
                      ppc_objection *why) {
  const ppc_box *box = &search->box;
  double rounding = 4 * ppc_box_noise(box);
  for (int axis = 0; axis < box->dimensions; axis++) {
    // The end of the last block, or of a grid, may be computed with some rounding.
    double slack = 256 * DBL_EPSILON * ppc_box_reach(box, axis);
    double place = given->point[axis];
    if (!(place >= box->lower[axis] - slack && place <= box->upper[axis] + slack)) {
      return ppc_reject(why, "%c = %.17g is not between %.17g and %.17g", "xyzw"[axis], place,
                        box -> lower[axis], box -> upper[axis]);
    }
    rounding += slack * ppc_box_slope(box, axis);
  }
  double value = ppc_formula_value(box->f, given->point);
  if (!(fabs(given->value - value) <= rounding)) {
    return ppc_reject(why, "your value is %.17g, but at your point f is %.17g", given->value,
                      value);
  }
  return value <= least + allowance(search) + rounding ||
         ppc_reject(why,
                    "your value is %.3g above the global minimum, and the statement allows %.3g",
                    value - least, allowance(search));
}
