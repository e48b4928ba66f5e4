// Chooses among the pairs that the ranks found.
#pragma once

#include <mpi.h>
#include <ppc/task.h>

#include "ranks.h"

// `op` is MPI_MINLOC or MPI_MAXLOC. Of equal gaps, both keep the one with the smallest index. They
// know no pair with an int64_t, but a double holds every gap exactly.
static inline void reduce_gaps(int64_t gap, int index, MPI_Op op, ppc_output *out) {
  struct {
    double gap;
    int index;
  } mine = {(double)gap, index}, best = mine;
  MPI_Reduce(&mine, &best, 1, MPI_DOUBLE_INT, op, 0, MPI_COMM_WORLD);
  if (own_rank() == 0) {
    out->index = best.index;
    out->gap = (int64_t)best.gap;
  }
}
