#pragma once

#define PPC_PROBLEM_ID broadcast

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                                         \
  SCALAR(int, ranks, ON_ALL, "how many ranks take part; for MPI, the world size") \
  SCALAR(int, root, ON_ALL, "the rank that has the data")                         \
  SCALAR(int, count, ON_ALL, "how many elements there are")                       \
  SCALAR(ppc_type, type, ON_ALL, "PPC_INT, PPC_FLOAT or PPC_DOUBLE")              \
  ARRAY(void, send, in->count, ON_ROOT, "the elements; NULL on the other ranks")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  ARRAY(void, recv, in->count, ON_ALL, "a copy of the root's elements, on the root too")

#include <ppc/families/collective.h>
#include <ppc/fields.h>
