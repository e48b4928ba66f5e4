#pragma once

#define PPC_PROBLEM_ID strongin

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                                               \
  SCALAR(ppc_function, f, ON_ALL, "the function to minimise: task->in->f(x)")           \
  SCALAR(double, a, ON_ALL, "the left end of the interval")                             \
  SCALAR(double, b, ON_ALL, "its right end")                                            \
  SCALAR(double, lipschitz, ON_ALL, "no slope of f is steeper; take m = 2 * lipschitz") \
  SCALAR(double, epsilon, ON_ALL, "stop when the best interval is no longer than this")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX)                            \
  SCALAR(double, x, ON_ROOT, "the trial point with the lowest value") \
  SCALAR(double, value, ON_ROOT, "f at that point")

#include <ppc/fields.h>
