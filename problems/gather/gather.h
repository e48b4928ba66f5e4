#pragma once

#define PPC_PROBLEM_ID gather

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                                         \
  SCALAR(int, ranks, ON_ALL, "how many ranks take part; for MPI, the world size") \
  SCALAR(int, root, ON_ALL, "the rank that collects the data")                    \
  SCALAR(int, count, ON_ALL, "how many elements each rank has")                   \
  SCALAR(ppc_type, type, ON_ALL, "PPC_INT, PPC_FLOAT or PPC_DOUBLE")              \
  ARRAY(void, send, in->count, PER_RANK, "this rank's; for SEQ, every rank's, one after another")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  MATRIX(void, recv, in->ranks, in->count, ON_ROOT, "the portions, in the order of the ranks")

#include <ppc/families/collective.h>
#include <ppc/fields.h>
