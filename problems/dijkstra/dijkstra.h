#pragma once

#define PPC_PROBLEM_ID dijkstra

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  ARRAY(int64_t, distances, in->n, ON_ROOT, "from source to each vertex; INT64_MAX if no path")

#include <ppc/families/shortest_paths.h>
#include <ppc/fields.h>
