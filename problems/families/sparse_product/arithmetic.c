#include "sparse.h"

static void add_real_product(double *sum, const double *left, const double *right) {
  *sum += *left * *right;
}

static void add_complex_product(double *sum, const double *left, const double *right) {
  sum[0] += left[0] * right[0] - left[1] * right[1];
  sum[1] += left[0] * right[1] + left[1] * right[0];
}

const sparse_arithmetic sparse_real = {1, add_real_product, {""}};

const sparse_arithmetic sparse_complex = {
    2, add_complex_product, {"the real part of ", "the imaginary part of "}};
