#pragma once

#include <ppc/problems/cubature_monte_carlo.h>

#include "kernels/box.h"
#include "kernels/random.h"

static inline bool input_is_valid(const ppc_input *in) {
  return in->dimensions >= 1 && in->dimensions <= MOST_DIMENSIONS && in->n >= 1;
}

static inline double box_volume(const box *region, int dimensions) {
  double volume = 1;
  for (int axis = 0; axis < dimensions; axis++) volume *= region->width[axis];
  return volume;
}

// The sum of f at the random points from `first` up to, but not including, `end`.
static inline double sum_samples(const ppc_input *in, const box *region, int first, int end) {
  double sum = 0;
  for (int i = first; i < end; i++) {
    double point[MOST_DIMENSIONS];
    for (int axis = 0; axis < in->dimensions; axis++) {
      double fraction = random_fraction((uint64_t)i * MOST_DIMENSIONS + axis);
      point[axis] = region->lower[axis] + region->width[axis] * fraction;
    }
    sum += in->f(point);
  }
  return sum;
}
