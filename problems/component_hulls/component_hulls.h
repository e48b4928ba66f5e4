#pragma once

#define PPC_PROBLEM_ID component_hulls

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX)                                                         \
  ARRAY(int, sizes, PPC_ANY_LENGTH, ON_ROOT, "for each component, how many vertices its hull has") \
  ARRAY(int, vertices, PPC_ANY_LENGTH, ON_ROOT,                                                    \
        "x, y, x, y, ... around each hull in turn; x is the column and y the row")

#include <ppc/families/binary_image.h>
#include <ppc/fields.h>
