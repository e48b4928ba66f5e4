// The parts of Jacobi's iteration, on some or all of the equations.
#pragma once

#include <math.h>
#include <ppc/problems/jacobi.h>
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

// Replaces the values, and returns the largest change.
static inline double adopt(double *x, const double *next, int count) {
  double change = 0;
  for (int i = 0; i < count; i++) {
    change = fmax(change, fabs(next[i] - x[i]));
    x[i] = next[i];
  }
  return change;
}
