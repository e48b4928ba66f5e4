#pragma once

#define PPC_FAMILY_ID integer_sort

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)             \
  SCALAR(int, n, ON_ALL, "how many values there are") \
  ARRAY(int32_t, values, in->n, ON_ROOT, "the values to sort")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  ARRAY(int32_t, values, in->n, ON_ROOT, "the same values, in ascending order")
