// The parts of a step of elimination, on some or all of the equations.
#pragma once

#include <ppc/problems/gauss_rows.h>

#include "kernels/pivoting.h"

// Column k would become 0 in the unused rows. Nothing reads it again, so it is left as it is.
static inline void eliminate(equations system, const double *pivot_row, int k) {
  for (int i = system.used; i < system.count; i++) {
    double *row = row_at(system, i);
    double factor = row[k] / pivot_row[k];
    for (int j = k + 1; j <= system.n; j++) row[j] -= factor * pivot_row[j];
  }
}

// Row k of `triangle` is the pivot row of step k.
static inline void substitute_back(equations triangle, double *x) {
  int n = triangle.n;
  for (int k = n - 1; k >= 0; k--) {
    const double *row = row_at(triangle, k);
    double rest = row[n];
    for (int j = k + 1; j < n; j++) rest -= row[j] * x[j];
    x[k] = rest / row[k];
  }
}
