// Deals out a system in bands of rows.
#pragma once

#include <mpi.h>
#include <ppc/task.h>
#include <stdlib.h>

#include "parts.h"
#include "ranks.h"
#include "system_band.h"

// Leaves each band's number of rows in `counts`, and its first row in `starts`.
static inline band scatter_bands(const ppc_input *in, int *counts, int *starts) {
  int rank = own_rank();
  int ranks = rank_count();
  int n = in->n;
  locate_parts(n, n, ranks, counts, starts);
  double *a = new_zeros(1, counts[rank]);
  MPI_Scatterv(in->a, counts, starts, MPI_DOUBLE, a, counts[rank], MPI_DOUBLE, 0, MPI_COMM_WORLD);
  locate_parts(n, 1, ranks, counts, starts);
  double *b = new_zeros(1, counts[rank]);
  MPI_Scatterv(in->b, counts, starts, MPI_DOUBLE, b, counts[rank], MPI_DOUBLE, 0, MPI_COMM_WORLD);
  return (band){n, starts[rank], counts[rank], a, b};
}

static inline void free_band(band own) {
  free((double *)own.a);
  free((double *)own.b);
}
