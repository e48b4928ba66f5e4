// The parts of a Gauss-Seidel iteration, on some or all of the equations.
#pragma once

#include <math.h>
#include <ppc/problems/gauss_seidel.h>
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
