// Each rank gets a band of the rows of a and all of x, and returns the same band of y.
#include <mpi.h>
#include <stdlib.h>

#include "multiply.h"

static bool validation(ppc_task *task) { return dimensions_are_valid(task->in); }

// Where each band lies among m rows of `width` values. The first m % ranks have one row more.
static void locate_bands(int m, int width, int ranks, int *counts, int *starts) {
  for (int rank = 0, start = 0; rank < ranks; start += counts[rank++]) {
    counts[rank] = (m / ranks + (rank < m % ranks)) * width;
    starts[rank] = start;
  }
}

static double *new_values(int count) { return malloc(((size_t)count + 1) * sizeof(double)); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int counts[ranks];
  int starts[ranks];

  // The root of a broadcast only reads its buffer, so the input itself can serve.
  double *x = rank == 0 ? (double *)in->x : new_values(in->n);
  MPI_Bcast(x, in->n, MPI_DOUBLE, 0, MPI_COMM_WORLD);

  locate_bands(in->m, in->n, ranks, counts, starts);
  double *a = new_values(counts[rank]);
  MPI_Scatterv(in->a, counts, starts, MPI_DOUBLE, a, counts[rank], MPI_DOUBLE, 0, MPI_COMM_WORLD);

  locate_bands(in->m, 1, ranks, counts, starts);
  int rows = counts[rank];
  double *y = new_values(rows);
  multiply(rows, in->n, a, x, y);
  MPI_Gatherv(y, rows, MPI_DOUBLE, task->out->y, counts, starts, MPI_DOUBLE, 0, MPI_COMM_WORLD);

  if (rank != 0) free(x);
  free(a);
  free(y);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
