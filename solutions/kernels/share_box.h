// Gives every rank the region, whose limits only rank 0 has.
#pragma once

#include <mpi.h>
#include <ppc/task.h>

#include "box.h"
#include "ranks.h"

static inline box share_box(const ppc_input *in) {
  box region = {0};
  if (own_rank() == 0) region = read_box(in);
  MPI_Bcast(region.lower, in->dimensions, MPI_DOUBLE, 0, MPI_COMM_WORLD);
  MPI_Bcast(region.width, in->dimensions, MPI_DOUBLE, 0, MPI_COMM_WORLD);
  return region;
}
