#pragma once

#define PPC_FAMILY_ID linear_system

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                                               \
  SCALAR(int, n, ON_ALL, "how many equations and unknowns there are")                   \
  MATRIX(double, a, in->n, in->n, ON_ROOT, "a regular matrix, row-major: a[i * n + j]") \
  ARRAY(double, b, in->n, ON_ROOT, "the right-hand side")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  ARRAY(double, x, in->n, ON_ROOT, "the solution of a * x = b")
