// The product of a matrix and a vector.
#pragma once

#include <ppc/task.h>

static inline bool dimensions_are_valid(const ppc_input *in) { return in->m >= 0 && in->n >= 0; }

// y = a * x for a row-major matrix.
static inline void multiply(int rows, int columns, const double *a, const double *x, double *y) {
  for (int i = 0; i < rows; i++) {
    double sum = 0;
    for (int j = 0; j < columns; j++) sum += a[i * columns + j] * x[j];
    y[i] = sum;
  }
}
