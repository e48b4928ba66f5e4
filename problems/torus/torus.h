#pragma once

#define PPC_PROBLEM_ID torus

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                                      \
  PPC_DELIVERY_INPUTS(SCALAR, ARRAY, MATRIX)                                   \
  SCALAR(int, rows, ON_ALL, "the grid's height; rank r is in row r / columns") \
  SCALAR(int, columns, ON_ALL, "the grid's width; rank r is in column r % columns")

#include <ppc/families/delivery.h>
#include <ppc/fields.h>
