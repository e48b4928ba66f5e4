#pragma once

#define PPC_FAMILY_ID plane_search

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                                                       \
  SCALAR(ppc_function_nd, f, ON_ALL, "the function to minimise; a point is the array {x, y}")   \
  SCALAR(double, x_min, ON_ALL, "the lower limit of x")                                         \
  SCALAR(double, x_max, ON_ALL, "the upper limit of x")                                         \
  SCALAR(double, y_min, ON_ALL, "the lower limit of y")                                         \
  SCALAR(double, y_max, ON_ALL, "the upper limit of y")                                         \
  SCALAR(double, lipschitz, ON_ALL, "no slope along x or y is steeper; take m = 2 * lipschitz") \
  SCALAR(double, epsilon, ON_ALL, "a search stops when its best interval is no longer than this")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX)                                     \
  SCALAR(double, x, ON_ROOT, "the x of the trial point with the lowest value") \
  SCALAR(double, y, ON_ROOT, "the y of that point")                            \
  SCALAR(double, value, ON_ROOT, "f at that point")
