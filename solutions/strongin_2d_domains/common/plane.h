#pragma once

#include "search.h"

static inline bool input_is_valid(const ppc_input *in) {
  return in->x_min < in->x_max && in->y_min < in->y_max && in->lipschitz > 0 && in->epsilon > 0;
}

static inline trial inner_trial(const ppc_input *in, double x, double y) {
  return (trial){.point = y, .value = in->f((double[]){x, y}), .y = y};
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

static inline void write_answer(ppc_output *out, trial lowest) {
  out->x = lowest.point;
  out->y = lowest.y;
  out->value = lowest.value;
}
