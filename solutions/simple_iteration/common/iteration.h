// The parts of simple iteration, on some or all of the equations.
#pragma once

#include <math.h>
#include <ppc/problems/simple_iteration.h>

#include "kernels/adopt.h"
#include "kernels/system_band.h"

// It is 0 for an empty band, and any diagonal entry is larger.
static inline double largest_diagonal(band own) {
  double largest = 0;
  for (int i = 0; i < own.count; i++) largest = fmax(largest, row_at(own, i)[own.first + i]);
  return largest;
}

// x is whole, and `next` counts from the band's first row.
static inline void update(band own, double tau, const double *x, double *next) {
  for (int i = 0; i < own.count; i++) {
    double residual = own.b[i] - dot(row_at(own, i), x, own.n);
    next[i] = x[own.first + i] + tau * residual;
  }
}
