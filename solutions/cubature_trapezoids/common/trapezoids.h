#pragma once

#include <ppc/problems/cubature_trapezoids.h>

#include "kernels/nodes.h"

static inline bool input_is_valid(const ppc_input *in) {
  return in->dimensions >= 1 && in->dimensions <= MOST_DIMENSIONS && in->n >= 1;
}

// In steps. An inner node belongs to two trapezoids, and an end to one.
static inline double axis_weight(int place, int n) { return place == 0 || place == n ? 0.5 : 1; }
