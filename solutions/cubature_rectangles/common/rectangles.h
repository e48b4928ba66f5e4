#pragma once

#include <ppc/problems/cubature_rectangles.h>

#include "kernels/box.h"

static inline bool input_is_valid(const ppc_input *in) {
  return in->dimensions >= 1 && in->dimensions <= MOST_DIMENSIONS && in->n >= 1;
}

static inline int count_cells(const ppc_input *in) {
  int count = 1;
  for (int axis = 0; axis < in->dimensions; axis++) count *= in->n;
  return count;
}

// What the cells from `first` up to, but not including, `end` add to the integral. The digits of
// a cell's number in base n are its places along the axes.
static inline double sum_cells(const ppc_input *in, const box *region, int first, int end) {
  double step[MOST_DIMENSIONS];
  double cell_volume = 1;
  for (int axis = 0; axis < in->dimensions; axis++) {
    step[axis] = region->width[axis] / in->n;
    cell_volume *= step[axis];
  }
  double sum = 0;
  for (int cell = first; cell < end; cell++) {
    double centre[MOST_DIMENSIONS];
    for (int axis = 0, rest = cell; axis < in->dimensions; axis++, rest /= in->n) {
      int place = rest % in->n;
      centre[axis] = region->lower[axis] + (place + 0.5) * step[axis];
    }
    sum += in->f(centre);
  }
  return sum * cell_volume;
}
