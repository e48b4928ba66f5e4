#pragma once

#define PPC_FAMILY_ID matrix_vector

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                             \
  SCALAR(int, m, ON_ALL, "rows of a, and the length of y")            \
  SCALAR(int, n, ON_ALL, "columns of a, and the length of x")         \
  MATRIX(double, a, in->m, in->n, ON_ROOT, "row-major: a[i * n + j]") \
  ARRAY(double, x, in->n, ON_ROOT, "the vector")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  ARRAY(double, y, in->m, ON_ROOT, "the product: y[i] is the sum of a[i * n + j] * x[j] over j")
