#pragma once

#define PPC_FAMILY_ID double_sort

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)             \
  SCALAR(int, n, ON_ALL, "how many values there are") \
  ARRAY(double, values, in->n, ON_ROOT, "the values to sort; none is a NaN")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  ARRAY(double, values, in->n, ON_ROOT, "the same values, bit for bit, in ascending order")
