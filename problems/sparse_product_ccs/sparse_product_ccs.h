#pragma once

#define PPC_PROBLEM_ID sparse_product_ccs

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                                                      \
  PPC_SPARSE_SIZES(SCALAR)                                                                     \
  ARRAY(int, a_starts, in->k + 1, ON_ROOT, "where each column of a starts, and then a_count")  \
  ARRAY(int, a_indices, in->a_count, ON_ROOT, "the row of each entry, rising within a column") \
  ARRAY(double, a_values, in->a_count, ON_ROOT, "the value of each entry of a")                \
  ARRAY(int, b_starts, in->n + 1, ON_ROOT, "where each column of b starts, and then b_count")  \
  ARRAY(int, b_indices, in->b_count, ON_ROOT, "the row of each entry, rising within a column") \
  ARRAY(double, b_values, in->b_count, ON_ROOT, "the value of each entry of b")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX)                                                      \
  ARRAY(int, c_starts, in->n + 1, ON_ROOT, "where each column of c starts, and then the count") \
  ARRAY(int, c_indices, PPC_ANY_LENGTH, ON_ROOT, "the row of each entry, in any order")         \
  ARRAY(double, c_values, PPC_ANY_LENGTH, ON_ROOT, "the value of each entry of c")

#include <ppc/families/sparse_product.h>
#include <ppc/fields.h>
