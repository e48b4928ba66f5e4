// A rule that adds up weighted values of f at the nodes of a grid.
#pragma once

#include <ppc/task.h>

#include "box.h"

// In steps. The rule defines it.
static inline double axis_weight(int place, int n);

static inline int count_nodes(const ppc_input *in) {
  int count = 1;
  for (int axis = 0; axis < in->dimensions; axis++) count *= in->n + 1;
  return count;
}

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
