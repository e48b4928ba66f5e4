#pragma once

#include <ppc/problems/strongin.h>

typedef struct {
  double point;
  double value;
} trial;

#include "kernels/best_intervals.h"

static inline bool input_is_valid(const ppc_input *in) {
  return in->a < in->b && in->lipschitz > 0 && in->epsilon > 0;
}

static inline trial make_trial(const ppc_input *in, double x) { return (trial){x, in->f(x)}; }

static inline void write_answer(ppc_output *out, trial lowest) {
  out->x = lowest.point;
  out->value = lowest.value;
}
