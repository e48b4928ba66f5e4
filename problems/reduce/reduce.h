#pragma once

#define PPC_PROBLEM_ID reduce

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                                         \
  SCALAR(int, ranks, ON_ALL, "how many ranks take part; for MPI, the world size") \
  SCALAR(int, root, ON_ALL, "the rank that gets the result")                      \
  SCALAR(int, count, ON_ALL, "how many elements each rank has")                   \
  SCALAR(ppc_type, type, ON_ALL, "PPC_INT, PPC_FLOAT or PPC_DOUBLE")              \
  SCALAR(ppc_op, op, ON_ALL, "PPC_SUM, PPC_MIN or PPC_MAX")                       \
  ARRAY(void, send, in->count, PER_RANK, "this rank's; for SEQ, every rank's, one after another")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  ARRAY(void, recv, in->count, ON_ROOT, "recv[i] combines send[i] of all ranks")

#include <ppc/families/collective.h>
#include <ppc/fields.h>
