// The parts of an iteration of conjugate gradients, on some or all of the equations.
#pragma once

#include <ppc/problems/conjugate_gradients.h>
#include <string.h>

#include "kernels/system_band.h"

static inline double *new_copy(const double *values, int count) {
  return memcpy(new_zeros(1, count), values, count * sizeof(double));
}

// p is whole, and q counts from the band's first row.
static inline void multiply(band own, const double *p, double *q) {
  for (int i = 0; i < own.count; i++) q[i] = dot(row_at(own, i), p, own.n);
}

static inline void add_multiple(double *to, double factor, const double *v, int count) {
  for (int i = 0; i < count; i++) to[i] += factor * v[i];
}

// Keeping some of the old direction makes the new one conjugate to all before it.
static inline void turn_direction(double *p, const double *r, double beta, int count) {
  for (int i = 0; i < count; i++) p[i] = r[i] + beta * p[i];
}
