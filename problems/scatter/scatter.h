#pragma once

#define PPC_PROBLEM_ID scatter

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                                            \
  SCALAR(int, ranks, ON_ALL, "how many portions there are; for MPI, the world size") \
  SCALAR(int, root, ON_ALL, "the rank that has the data")                            \
  SCALAR(int, count, ON_ALL, "how many elements each portion has")                   \
  SCALAR(ppc_type, type, ON_ALL, "PPC_INT, PPC_FLOAT or PPC_DOUBLE")                 \
  MATRIX(void, send, in->ranks, in->count, ON_ROOT, "the portions, in the order of the ranks")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  ARRAY(void, recv, in->count, PER_RANK, "this rank's portion; for SEQ, the root's")

#include <ppc/fields.h>
