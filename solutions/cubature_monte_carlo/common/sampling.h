#pragma once

#include <ppc/problems/cubature_monte_carlo.h>

enum { MOST_DIMENSIONS = 4 };

static inline bool input_is_valid(const ppc_input *in) {
  return in->dimensions >= 1 && in->dimensions <= MOST_DIMENSIONS && in->n >= 1;
}

typedef struct {
  double lower[MOST_DIMENSIONS];
  double width[MOST_DIMENSIONS];
} box;

// Only for the rank that has the limits.
static inline box read_box(const ppc_input *in) {
  box region = {0};
  for (int axis = 0; axis < in->dimensions; axis++) {
    region.lower[axis] = in->lower[axis];
    region.width[axis] = in->upper[axis] - in->lower[axis];
  }
  return region;
}

static inline double box_volume(const box *region, int dimensions) {
  double volume = 1;
  for (int axis = 0; axis < dimensions; axis++) volume *= region->width[axis];
  return volume;
}

// Number `index` of the SplitMix64 series, in [0, 1). It needs no state, so each rank can go
// straight to its own stretch of the series, and the points are the same on any number of ranks.
static inline double random_fraction(uint64_t index) {
  uint64_t bits = (index + 1) * UINT64_C(0x9E3779B97F4A7C15);
  bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
  bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
  return (double)((bits ^ (bits >> 31)) >> 11) * 0x1p-53;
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
