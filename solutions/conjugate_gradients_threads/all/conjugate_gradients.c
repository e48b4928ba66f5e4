// Each rank has a band of rows, which its OpenMP threads share. The vectors are whole on every
// rank, so an iteration needs only one exchange, and all ranks stop together.
#include <mpi.h>

#include "solver.h"

// In values, for rows of this width.
static void locate_bands(int n, int width, int ranks, int *counts, int *starts) {
  for (int r = 0; r < ranks; r++) {
    starts[r] = block_start(n, r, ranks) * width;
    counts[r] = block_start(n, r + 1, ranks) * width - starts[r];
  }
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int n = in->n;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int counts[ranks];
  int starts[ranks];
  locate_bands(n, n, ranks, counts, starts);
  double *band = new_zeros(counts[rank]);
  MPI_Scatterv(in->a, counts, starts, MPI_DOUBLE, band, counts[rank], MPI_DOUBLE, 0,
               MPI_COMM_WORLD);
  double *b = rank == 0 ? new_copy(in->b, n) : new_zeros(n);
  MPI_Bcast(b, n, MPI_DOUBLE, 0, MPI_COMM_WORLD);

  locate_bands(n, 1, ranks, counts, starts);
  solver s = new_solver(in, b);
  while (goes_on(&s)) {
#pragma omp parallel for
    for (int i = 0; i < counts[rank]; i++) multiply_row(&s, &band[i * n], starts[rank] + i);
    MPI_Allgatherv(MPI_IN_PLACE, 0, MPI_DOUBLE, s.q, counts, starts, MPI_DOUBLE, MPI_COMM_WORLD);
    advance(&s, dot(s.p, s.q, n));
  }

  finish(&s, rank == 0 ? task->out->x : NULL);
  free(band);
  free(b);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
