#pragma once

#include <ppc/problems/cubature_trapezoids.h>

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

static inline int count_nodes(const ppc_input *in) {
  int count = 1;
  for (int axis = 0; axis < in->dimensions; axis++) count *= in->n + 1;
  return count;
}

// In steps. An inner node belongs to two trapezoids, and an end to one.
static inline double axis_weight(int place, int n) { return place == 0 || place == n ? 0.5 : 1; }

// What the nodes from `first` up to, but not including, `end` add to the integral. The digits of
// a node's number in base n + 1 are its places along the axes.
static inline double sum_nodes(const ppc_input *in, const box *region, int first, int end) {
  double step[MOST_DIMENSIONS];
  double cell_volume = 1;
  for (int axis = 0; axis < in->dimensions; axis++) {
    step[axis] = region->width[axis] / in->n;
    cell_volume *= step[axis];
  }
  double sum = 0;
  for (int node = first; node < end; node++) {
    double point[MOST_DIMENSIONS];
    double weight = 1;
    for (int axis = 0, rest = node; axis < in->dimensions; axis++, rest /= in->n + 1) {
      int place = rest % (in->n + 1);
      point[axis] = region->lower[axis] + place * step[axis];
      weight *= axis_weight(place, in->n);
    }
    sum += weight * in->f(point);
  }
  return sum * cell_volume;
}
