#pragma once

#define PPC_PROBLEM_ID cubature_monte_carlo

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                                         \
  SCALAR(ppc_function_nd, f, ON_ALL,                                              \
         "the function to integrate; a point has `dimensions` numbers")           \
  SCALAR(int, dimensions, ON_ALL, "how many variables f has, from 1 to 4")        \
  SCALAR(int, n, ON_ALL, "how many random points to draw, on all ranks together") \
  ARRAY(double, lower, in->dimensions, ON_ROOT, "the lower limit on each axis")   \
  ARRAY(double, upper, in->dimensions, ON_ROOT, "the upper limit on each axis")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  SCALAR(double, integral, ON_ROOT, "the volume of the box, times the mean of f at the points")

#include <ppc/fields.h>
