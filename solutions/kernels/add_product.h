// The product of two blocks.
#pragma once

// c += a * b for matrices of size x size.
static inline void add_product(int size, const double *a, const double *b, double *c) {
  for (int i = 0; i < size; i++) {
    for (int j = 0; j < size; j++) {
      double sum = 0;
      for (int l = 0; l < size; l++) sum += a[i * size + l] * b[l * size + j];
      c[i * size + j] += sum;
    }
  }
}
