#pragma once

#define PPC_FAMILY_ID square_product

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                             \
  SCALAR(int, n, ON_ALL, "rows and columns of each matrix")           \
  MATRIX(double, a, in->n, in->n, ON_ROOT, "row-major: a[i * n + l]") \
  MATRIX(double, b, in->n, in->n, ON_ROOT, "row-major: b[l * n + j]")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  MATRIX(double, c, in->n, in->n, ON_ROOT, "the product a * b, row-major: c[i * n + j]")
