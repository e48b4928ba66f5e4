#pragma once

#define PPC_FAMILY_ID dense_product

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                             \
  SCALAR(int, m, ON_ALL, "rows of a and of c")                        \
  SCALAR(int, k, ON_ALL, "columns of a, and rows of b")               \
  SCALAR(int, n, ON_ALL, "columns of b and of c")                     \
  MATRIX(double, a, in->m, in->k, ON_ROOT, "row-major: a[i * k + l]") \
  MATRIX(double, b, in->k, in->n, ON_ROOT, "row-major: b[l * n + j]")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  MATRIX(double, c, in->m, in->n, ON_ROOT, "the product a * b, row-major: c[i * n + j]")
