#pragma once

#include <ppc/problems/cubature_simpson.h>

#include "kernels/nodes.h"

static inline bool input_is_valid(const ppc_input *in) {
  return in->dimensions >= 1 && in->dimensions <= MOST_DIMENSIONS && in->n >= 2 && in->n % 2 == 0;
}

// In steps. An odd node is the middle of a parabola, and an even one joins two.
static inline double axis_weight(int place, int n) {
  if (place == 0 || place == n) return 1.0 / 3;
  return place % 2 == 1 ? 4.0 / 3 : 2.0 / 3;
}
