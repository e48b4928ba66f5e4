// Dealing out a system in bands of rows.
#pragma once

#include <mpi.h>

#include "iteration.h"

// The first n % ranks bands have one row more than the others. A band may be empty.
static inline void locate_bands(int n, int width, int ranks, int *counts, int *starts) {
  for (int r = 0, start = 0; r < ranks; start += counts[r++]) {
    counts[r] = (n / ranks + (r < n % ranks)) * width;
    starts[r] = start;
  }
}

// Leaves each band's number of rows in `counts`, and its first row in `starts`.
static inline band scatter_bands(const ppc_input *in, int rank, int ranks, int *counts,
                                 int *starts) {
  int n = in->n;
  locate_bands(n, n, ranks, counts, starts);
  double *a = new_zeros(1, counts[rank]);
  MPI_Scatterv(in->a, counts, starts, MPI_DOUBLE, a, counts[rank], MPI_DOUBLE, 0, MPI_COMM_WORLD);
  locate_bands(n, 1, ranks, counts, starts);
  double *b = new_zeros(1, counts[rank]);
  MPI_Scatterv(in->b, counts, starts, MPI_DOUBLE, b, counts[rank], MPI_DOUBLE, 0, MPI_COMM_WORLD);
  return (band){n, starts[rank], counts[rank], a, b};
}

static inline void free_band(band own) {
  free((double *)own.a);
  free((double *)own.b);
}
