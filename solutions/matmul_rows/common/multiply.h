#pragma once

#include <ppc/problems/matmul_rows.h>

static inline bool dimensions_are_valid(const ppc_input *in) {
  return in->m >= 0 && in->k >= 0 && in->n >= 0;
}

// c = a * b for `rows` rows of a.
static inline void multiply(int rows, int k, int n, const double *a, const double *b, double *c) {
  for (int i = 0; i < rows; i++) {
    for (int j = 0; j < n; j++) {
      double sum = 0;
      for (int l = 0; l < k; l++) sum += a[i * k + l] * b[l * n + j];
      c[i * n + j] = sum;
    }
  }
}
