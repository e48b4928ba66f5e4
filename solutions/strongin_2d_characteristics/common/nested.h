#pragma once

#include <ppc/problems/strongin_2d_characteristics.h>

#include "kernels/plane.h"

// After the definition of a trial.
#include "kernels/best_intervals.h"

// A trial of the outer search is a whole search over y.
static inline trial make_trial(const ppc_input *in, double x) {
  search inner = start_search(in);
  add_trial(&inner, inner_trial(in, x, in->y_min));
  add_trial(&inner, inner_trial(in, x, in->y_max));
  for (double y = 0; choose_points(&inner, 1, &y) > 0;) add_trial(&inner, inner_trial(in, x, y));
  trial lowest = finish_search(&inner);
  lowest.point = x;
  return lowest;
}
