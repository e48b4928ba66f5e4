// The parts of a step of elimination, on some or all of the equations.
#pragma once

#include <ppc/problems/gauss_jordan.h>

#include "kernels/pivoting.h"

// Makes the pivot 1, so that at the end each right-hand side is the value of an unknown.
static inline void normalise(double *pivot_row, int n, int k) {
  double pivot = pivot_row[k];
  for (int j = k; j <= n; j++) pivot_row[j] /= pivot;
}

// Clears column k in every row, used or not, but the pivot row itself.
static inline void eliminate(equations system, const double *pivot_row, int k) {
  for (int i = 0; i < system.count; i++) {
    double *row = row_at(system, i);
    if (row == pivot_row) continue;
    double factor = row[k];
    for (int j = k; j <= system.n; j++) row[j] -= factor * pivot_row[j];
  }
}
