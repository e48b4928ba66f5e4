#pragma once

#define PPC_PROBLEM_ID bellman_ford

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX)                                                       \
  SCALAR(int, negative_cycle, ON_ROOT, "1 if source reaches a cycle of negative length, else 0") \
  ARRAY(int64_t, distances, in->n, ON_ROOT, "from source to each vertex; INT64_MAX if no path")

#include <ppc/families/shortest_paths.h>
#include <ppc/fields.h>
