// The region of a multiple integral.
#pragma once

#include <ppc/task.h>

enum { MOST_DIMENSIONS = 4 };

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
