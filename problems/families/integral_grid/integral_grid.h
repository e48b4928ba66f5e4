#pragma once

#define PPC_FAMILY_ID integral_grid

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                                      \
  SCALAR(ppc_function, f, ON_ALL, "the function to integrate: task->in->f(x)") \
  SCALAR(double, a, ON_ALL, "the lower limit")                                 \
  SCALAR(double, b, ON_ALL, "the upper limit")                                 \
  SCALAR(int, n, ON_ALL, "how many steps, each of width (b - a) / n")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  SCALAR(double, integral, ON_ROOT, "the sum that the rule gives with n steps")
