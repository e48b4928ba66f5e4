#include "sparse.h"

static void add_product(double *sum, const double *left, const double *right) {
  *sum += *left * *right;
}

const sparse_arithmetic sparse_real = {1, add_product};
