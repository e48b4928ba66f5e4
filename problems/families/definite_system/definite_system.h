#pragma once

#define PPC_FAMILY_ID definite_system

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                                                         \
  SCALAR(int, n, ON_ALL, "how many equations and unknowns there are")                             \
  SCALAR(double, epsilon, ON_ALL, "stop once the residual's length is at most epsilon times b's") \
  SCALAR(int, max_iterations, ON_ALL, "stop after this many iterations in any case")              \
  MATRIX(double, a, in->n, in->n, ON_ROOT, "symmetric and positive definite: a[i * n + j]")       \
  ARRAY(double, b, in->n, ON_ROOT, "the right-hand side")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  ARRAY(double, x, in->n, ON_ROOT, "the last iterate, which approximates the solution of a * x = b")
