// The end of an iteration that computes a whole new vector.
#pragma once

#include <math.h>

// Replaces the values, and returns the largest change.
static inline double adopt(double *x, const double *next, int count) {
  double change = 0;
  for (int i = 0; i < count; i++) {
    change = fmax(change, fabs(next[i] - x[i]));
    x[i] = next[i];
  }
  return change;
}
