#pragma once

#define PPC_FAMILY_ID cubature_grid

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                                       \
  SCALAR(ppc_function_nd, f, ON_ALL,                                            \
         "the function to integrate; a point has `dimensions` numbers")         \
  SCALAR(int, dimensions, ON_ALL, "how many variables f has, from 1 to 4")      \
  SCALAR(int, n, ON_ALL, "how many steps there are along each axis")            \
  ARRAY(double, lower, in->dimensions, ON_ROOT, "the lower limit on each axis") \
  ARRAY(double, upper, in->dimensions, ON_ROOT, "the upper limit on each axis")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  SCALAR(double, integral, ON_ROOT, "the sum that the rule gives with n steps along each axis")
