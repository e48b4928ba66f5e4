// The parts of an iteration of conjugate gradients, on some or all of the equations.
#pragma once

#include <math.h>
#include <ppc/problems/conjugate_gradients.h>
#include <stdlib.h>
#include <string.h>

// The equations from `first` on. Both arrays count from there.
typedef struct {
  int n;
  int first;
  int count;
  const double *a;
  const double *b;
} band;

static inline bool input_is_valid(const ppc_input *in) {
  return in->n >= 0 && in->epsilon > 0 && in->max_iterations >= 1;
}

static inline double *new_zeros(int rows, int columns) {
  return calloc((size_t)rows * (size_t)columns + 1, sizeof(double));
}

static inline band whole_system(const ppc_input *in) {
  return (band){in->n, 0, in->n, in->a, in->b};
}

static inline const double *row_at(band own, int i) { return &own.a[(size_t)i * own.n]; }

static inline double dot(const double *u, const double *v, int count) {
  double sum = 0;
  for (int i = 0; i < count; i++) sum += u[i] * v[i];
  return sum;
}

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
