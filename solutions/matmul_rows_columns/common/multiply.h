#pragma once

#include <ppc/problems/matmul_rows_columns.h>
#include <stdlib.h>

static inline bool dimensions_are_valid(const ppc_input *in) {
  return in->m >= 0 && in->k >= 0 && in->n >= 0;
}

static inline double *new_matrix(int rows, int columns) {
  return calloc((size_t)rows * (size_t)columns + 1, sizeof(double));
}

// A copy of b, column after column. A band of columns is then one piece of memory.
static inline double *new_columns_of_b(const ppc_input *in) {
  double *columns = new_matrix(in->n, in->k);
  for (int l = 0; l < in->k; l++) {
    for (int j = 0; j < in->n; j++) columns[j * in->k + l] = in->b[l * in->n + j];
  }
  return columns;
}

// Multiplies `height` rows of a by `width` columns of b, into a block of c that starts at `block`.
static inline void multiply(const ppc_input *in, int height, const double *rows, int width,
                            const double *columns, double *block) {
  for (int i = 0; i < height; i++) {
    for (int j = 0; j < width; j++) {
      double sum = 0;
      for (int l = 0; l < in->k; l++) sum += rows[i * in->k + l] * columns[j * in->k + l];
      block[i * in->n + j] = sum;
    }
  }
}
