// The parts of simple iteration, on some or all of the equations.
#pragma once

#include <math.h>
#include <ppc/problems/simple_iteration.h>
#include <stdlib.h>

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

// Replaces the values, and returns the largest change.
static inline double adopt(double *x, const double *next, int count) {
  double change = 0;
  for (int i = 0; i < count; i++) {
    change = fmax(change, fabs(next[i] - x[i]));
    x[i] = next[i];
  }
  return change;
}
