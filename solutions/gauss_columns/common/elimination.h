// The parts of elimination, on columns that each lie in one piece. Column n is the right-hand side.
#pragma once

#include <math.h>
#include <ppc/problems/gauss_columns.h>
#include <stdlib.h>
#include <string.h>

static inline double *new_zeros(int rows, int columns) {
  return calloc((size_t)rows * (size_t)columns + 1, sizeof(double));
}

static inline double *column_at(double *columns, int n, int j) { return &columns[(size_t)j * n]; }

static inline void copy_column(const ppc_input *in, int j, double *column) {
  for (int i = 0; i < in->n; i++) column[i] = j < in->n ? in->a[(size_t)i * in->n + j] : in->b[i];
}

static inline void swap(double *column, int first, int second) {
  double kept = column[first];
  column[first] = column[second];
  column[second] = kept;
}

// For column k: moves the pivot to row k, and turns each entry below it into the multiple of the
// pivot row that its row loses. Returns the row that the pivot came from.
static inline int make_factors(double *column, int n, int k) {
  int pivot = k;
  for (int i = k + 1; i < n; i++) {
    if (fabs(column[i]) > fabs(column[pivot])) pivot = i;
  }
  swap(column, k, pivot);
  for (int i = k + 1; i < n; i++) column[i] /= column[k];
  return pivot;
}

// Step k in a later column.
static inline void eliminate(double *column, int n, int k, int pivot, const double *factors) {
  swap(column, k, pivot);
  double top = column[k];
  for (int i = k + 1; i < n; i++) column[i] -= factors[i] * top;
}

// Finds x[k], and takes its terms out of the right-hand sides above. x starts as column n.
static inline void substitute(const double *column, int k, double *x) {
  x[k] /= column[k];
  for (int i = 0; i < k; i++) x[i] -= column[i] * x[k];
}
