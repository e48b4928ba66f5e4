// Strassen's method. An odd size is padded by one row and column of zeros, at each level.
#pragma once

#include <ppc/problems/matmul_strassen.h>
#include <stdlib.h>
#include <string.h>

enum { CUT_OFF = 32, QUARTERS = 4, PRODUCTS = 7 };

// The signs with which the quarters 11, 12, 21 and 22 of a and of b make up a product's factors,
// and with which the product goes into the quarters of c.
static const struct {
  int a[QUARTERS];
  int b[QUARTERS];
  int c[QUARTERS];
} SIGNS[PRODUCTS] = {
    {{1, 0, 0, 1}, {1, 0, 0, 1}, {1, 0, 0, 1}},   // M1
    {{0, 0, 1, 1}, {1, 0, 0, 0}, {0, 0, 1, -1}},  // M2
    {{1, 0, 0, 0}, {0, 1, 0, -1}, {0, 1, 0, 1}},  // M3
    {{0, 0, 0, 1}, {-1, 0, 1, 0}, {1, 0, 1, 0}},  // M4
    {{1, 1, 0, 0}, {0, 0, 0, 1}, {-1, 1, 0, 0}},  // M5
    {{-1, 0, 1, 0}, {1, 1, 0, 0}, {0, 0, 0, 1}},  // M6
    {{0, 1, 0, -1}, {0, 0, 1, 1}, {1, 0, 0, 0}},  // M7
};

static inline int half_of(int n) { return (n + 1) / 2; }

static inline double *new_matrix(int n) { return calloc((size_t)n * (size_t)n, sizeof(double)); }

static inline void clear(int n, double *matrix) {
  memset(matrix, 0, (size_t)n * (size_t)n * sizeof *matrix);
}

// The part of a quarter that is not padding.
typedef struct {
  int start;
  int rows;
  int columns;
} quarter;

static inline quarter locate_quarter(int n, int index) {
  int half = half_of(n);
  int top = index / 2 * half;
  int left = index % 2 * half;
  return (quarter){top * n + left, top ? n - half : half, left ? n - half : half};
}

static inline double *new_sum_of_quarters(int n, const double *matrix, const int *signs) {
  int half = half_of(n);
  double *sum = new_matrix(half);
  for (int index = 0; index < QUARTERS; index++) {
    if (signs[index] == 0) continue;
    quarter q = locate_quarter(n, index);
    for (int i = 0; i < q.rows; i++) {
      for (int j = 0; j < q.columns; j++) {
        sum[i * half + j] += signs[index] * matrix[q.start + i * n + j];
      }
    }
  }
  return sum;
}

static inline void add_to_quarters(int n, double *c, const int *signs, const double *product) {
  int half = half_of(n);
  for (int index = 0; index < QUARTERS; index++) {
    if (signs[index] == 0) continue;
    quarter q = locate_quarter(n, index);
    for (int i = 0; i < q.rows; i++) {
      for (int j = 0; j < q.columns; j++) {
        c[q.start + i * n + j] += signs[index] * product[i * half + j];
      }
    }
  }
}

static inline void multiply_plainly(int n, const double *a, const double *b, double *c) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) {
      double sum = 0;
      for (int l = 0; l < n; l++) sum += a[i * n + l] * b[l * n + j];
      c[i * n + j] = sum;
    }
  }
}

static inline void multiply(int n, const double *a, const double *b, double *c);

// One of the seven, of half the size.
static inline double *new_product(int n, const double *a, const double *b, int which) {
  double *left = new_sum_of_quarters(n, a, SIGNS[which].a);
  double *right = new_sum_of_quarters(n, b, SIGNS[which].b);
  double *product = new_matrix(half_of(n));
  multiply(half_of(n), left, right, product);
  free(left);
  free(right);
  return product;
}

static inline void multiply(int n, const double *a, const double *b, double *c) {
  if (n <= CUT_OFF) {
    multiply_plainly(n, a, b, c);
    return;
  }
  clear(n, c);
  for (int which = 0; which < PRODUCTS; which++) {
    double *product = new_product(n, a, b, which);
    add_to_quarters(n, c, SIGNS[which].c, product);
    free(product);
  }
}
