#pragma once

#define PPC_FAMILY_ID convex_hull

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)             \
  SCALAR(int, n, ON_ALL, "how many points there are") \
  MATRIX(int32_t, points, in->n, 2, ON_ROOT,          \
         "x is points[2 * i] and y is points[2 * i + 1], both within +-10^9")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX)      \
  ARRAY(int32_t, hull, PPC_ANY_LENGTH, ON_ROOT, \
        "x and y of each corner, counter-clockwise: 2 * h values for h corners")
