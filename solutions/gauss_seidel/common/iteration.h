// The parts of a Gauss-Seidel iteration, on some or all of the equations.
#pragma once

#include <math.h>
#include <ppc/problems/gauss_seidel.h>

#include "kernels/system_band.h"

// Updates the band's unknowns in place, and returns the largest change. x is whole. `rest` is each
// right-hand side, less the terms of the unknowns outside the band.
static inline double sweep(band own, const double *rest, double *x) {
  double *unknowns = &x[own.first];
  double change = 0;
  for (int i = 0; i < own.count; i++) {
    const double *row = &row_at(own, i)[own.first];
    double others = dot(row, unknowns, i) + dot(&row[i + 1], &unknowns[i + 1], own.count - i - 1);
    double next = (rest[i] - others) / row[i];
    change = fmax(change, fabs(next - unknowns[i]));
    unknowns[i] = next;
  }
  return change;
}
