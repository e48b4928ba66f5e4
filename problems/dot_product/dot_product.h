#pragma once

#define PPC_PROBLEM_ID dot_product

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                   \
  SCALAR(int, n, ON_ALL, "how many values each vector has") \
  ARRAY(double, a, in->n, ON_ROOT, "the first vector")      \
  ARRAY(double, b, in->n, ON_ROOT, "the second vector")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  SCALAR(double, product, ON_ROOT, "the sum of a[i] * b[i]; 0 if n is 0")

#include <ppc/fields.h>
