#pragma once

#define PPC_PROBLEM_ID integral_monte_carlo

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                                      \
  SCALAR(ppc_function, f, ON_ALL, "the function to integrate: task->in->f(x)") \
  SCALAR(double, a, ON_ALL, "the lower limit")                                 \
  SCALAR(double, b, ON_ALL, "the upper limit")                                 \
  SCALAR(int, n, ON_ALL, "how many random points to draw, on all ranks together")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  SCALAR(double, integral, ON_ROOT, "b - a, times the mean of f at the points")

#include <ppc/fields.h>
