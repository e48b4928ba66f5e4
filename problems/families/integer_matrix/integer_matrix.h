#pragma once

#define PPC_FAMILY_ID integer_matrix

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                   \
  SCALAR(int, rows, ON_ALL, "how many rows the matrix has") \
  SCALAR(int, columns, ON_ALL, "how many columns it has")   \
  MATRIX(int32_t, values, in->rows, in->columns, ON_ROOT, "row-major: values[i * columns + j]")
