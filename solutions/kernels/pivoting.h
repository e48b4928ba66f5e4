// The choice of pivot rows, among some or all of the equations of a system.
#pragma once

#include <math.h>
#include <ppc/task.h>
#include <stdlib.h>
#include <string.h>

// A row is an equation: n coefficients, and then its right-hand side.
typedef struct {
  int n;
  int count;
  int used;  // The rows before this one have been pivot rows.
  double *values;
} equations;

static inline double *new_zeros(int rows, int columns) {
  return calloc((size_t)rows * (size_t)columns + 1, sizeof(double));
}

static inline double *row_at(equations system, int i) {
  return &system.values[(size_t)i * (system.n + 1)];
}

static inline equations new_equations(int n, int count) {
  return (equations){.n = n, .count = count, .values = new_zeros(count, n + 1)};
}

static inline equations copy_input(const ppc_input *in) {
  equations system = new_equations(in->n, in->n);
  for (int i = 0; i < in->n; i++) {
    memcpy(row_at(system, i), &in->a[(size_t)i * in->n], in->n * sizeof(double));
    row_at(system, i)[in->n] = in->b[i];
  }
  return system;
}

// Laid out as MPI_DOUBLE_INT.
typedef struct {
  double size;
  int place;
} candidate;

// The best pivot for column k. Without an unused row its size is negative, so that it always loses.
static inline candidate find_pivot(equations system, int k) {
  candidate best = {-1, 0};
  for (int i = system.used; i < system.count; i++) {
    double size = fabs(row_at(system, i)[k]);
    if (size > best.size) best = (candidate){size, i};
  }
  return best;
}

// Moves row i to the end of the used rows, and returns it.
static inline double *use_row(equations *system, int i) {
  double *from = row_at(*system, i);
  double *to = row_at(*system, system->used++);
  for (int j = 0; j <= system->n; j++) {
    double kept = to[j];
    to[j] = from[j];
    from[j] = kept;
  }
  return to;
}
