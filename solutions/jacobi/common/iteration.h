// The parts of Jacobi's iteration, on some or all of the equations.
#pragma once

#include <ppc/problems/jacobi.h>

#include "kernels/adopt.h"
#include "kernels/system_band.h"

// Solves each equation for its own unknown. x is whole, and `next` counts from the band's first
// row.
static inline void update(band own, const double *x, double *next) {
  for (int i = 0; i < own.count; i++) {
    const double *row = row_at(own, i);
    int k = own.first + i;
    double others = dot(row, x, k) + dot(&row[k + 1], &x[k + 1], own.n - k - 1);
    next[i] = (own.b[i] - others) / row[k];
  }
}
