// The choice of pivot rows when each rank has a band of the equations.
#pragma once

#include <mpi.h>
#include <ppc/task.h>
#include <stdlib.h>

#include "parts.h"
#include "pivoting.h"
#include "ranks.h"

static inline equations scatter_bands(const ppc_input *in) {
  int rank = own_rank();
  int ranks = rank_count();
  int width = in->n + 1;
  int counts[ranks];
  int starts[ranks];
  locate_parts(in->n, width, ranks, counts, starts);
  equations all = rank == 0 ? copy_input(in) : (equations){0};
  equations band = new_equations(in->n, counts[rank] / width);
  MPI_Scatterv(all.values, counts, starts, MPI_DOUBLE, band.values, counts[rank], MPI_DOUBLE, 0,
               MPI_COMM_WORLD);
  free(all.values);
  return band;
}

// The rank with the best offer. MPI_MAXLOC breaks a tie the same way on every rank.
static inline int choose_owner(candidate mine, int rank) {
  candidate offer = {mine.size, rank};
  candidate winner;
  MPI_Allreduce(&offer, &winner, 1, MPI_DOUBLE_INT, MPI_MAXLOC, MPI_COMM_WORLD);
  return winner.place;
}
