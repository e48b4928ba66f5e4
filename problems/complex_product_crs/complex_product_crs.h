#pragma once

#define PPC_PROBLEM_ID complex_product_crs

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                                                        \
  PPC_SPARSE_SIZES(SCALAR)                                                                       \
  ARRAY(int, a_starts, in->m + 1, ON_ROOT, "where each row of a starts, and then a_count")       \
  ARRAY(int, a_indices, in->a_count, ON_ROOT, "the column of each entry, rising within a row")   \
  MATRIX(double, a_values, in->a_count, 2, ON_ROOT, "the real and imaginary part of each entry") \
  ARRAY(int, b_starts, in->k + 1, ON_ROOT, "where each row of b starts, and then b_count")       \
  ARRAY(int, b_indices, in->b_count, ON_ROOT, "the column of each entry, rising within a row")   \
  MATRIX(double, b_values, in->b_count, 2, ON_ROOT, "the real and imaginary part of each entry")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX)                                                   \
  ARRAY(int, c_starts, in->m + 1, ON_ROOT, "where each row of c starts, and then the count") \
  ARRAY(int, c_indices, PPC_ANY_LENGTH, ON_ROOT, "the column of each entry, in any order")   \
  ARRAY(double, c_values, PPC_ANY_LENGTH, ON_ROOT, "two for each entry: real, then imaginary")

#include <ppc/families/sparse_product.h>
#include <ppc/fields.h>
