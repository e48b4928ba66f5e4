#pragma once

#include <math.h>
#include <ppc/problems/strongin_2d_domains.h>

#include "kernels/plane.h"

// After the definition of a trial.
#include "kernels/strongin.h"

// Writes the next trial point, or returns false if the search is over.
static inline bool choose_point(const search *state, double *point) {
  const trial *best = state->trials;
  double highest = -INFINITY;
  for (const trial *left = state->trials; left + 1 < state->trials + state->count; left++) {
    double score = characteristic(left, state->m);
    if (score > highest) {
      highest = score;
      best = left;
    }
  }
  *point = next_point(best, state->m);
  return length(best) > state->epsilon;
}

// A trial of the outer search is a whole search over y.
static inline trial make_trial(const ppc_input *in, double x) {
  search inner = start_search(in);
  add_trial(&inner, inner_trial(in, x, in->y_min));
  add_trial(&inner, inner_trial(in, x, in->y_max));
  for (double y = 0; choose_point(&inner, &y);) add_trial(&inner, inner_trial(in, x, y));
  trial lowest = finish_search(&inner);
  lowest.point = x;
  return lowest;
}

// The lowest trial with an x from `left` to `right`.
static inline trial search_strip(const ppc_input *in, double left, double right) {
  search outer = start_search(in);
  add_trial(&outer, make_trial(in, left));
  add_trial(&outer, make_trial(in, right));
  for (double x = 0; choose_point(&outer, &x);) add_trial(&outer, make_trial(in, x));
  return finish_search(&outer);
}
