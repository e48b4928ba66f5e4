// Strongin's search in a rectangle: one over x, whose trials are searches over y.
#pragma once

#include <ppc/task.h>

typedef struct {
  double point;
  double value;
  double y;  // where f has that value
} trial;

static inline bool input_is_valid(const ppc_input *in) {
  return in->x_min < in->x_max && in->y_min < in->y_max && in->lipschitz > 0 && in->epsilon > 0;
}

static inline trial inner_trial(const ppc_input *in, double x, double y) {
  return (trial){.point = y, .value = in->f((double[]){x, y}), .y = y};
}

static inline void write_answer(ppc_output *out, trial lowest) {
  out->x = lowest.point;
  out->y = lowest.y;
  out->value = lowest.value;
}
