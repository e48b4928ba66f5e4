// Each rank gets a band of the rows of a and all of b, and returns the same band of c.
#include <mpi.h>
#include <stdlib.h>

#include "multiply.h"

static bool validation(ppc_task *task) { return dimensions_are_valid(task->in); }

// The first m % ranks bands have one row more than the others. A band may be empty.
static int band_rows(int m, int rank, int ranks) { return m / ranks + (rank < m % ranks); }

// Where each band lies in a matrix of m rows and `width` columns.
static void locate_bands(int m, int width, int ranks, int *counts, int *starts) {
  for (int rank = 0, start = 0; rank < ranks; start += counts[rank++]) {
    counts[rank] = band_rows(m, rank, ranks) * width;
    starts[rank] = start;
  }
}

static double *new_matrix(int rows, int columns) {
  return malloc(((size_t)rows * (size_t)columns + 1) * sizeof(double));
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int rows = band_rows(in->m, rank, ranks);
  int counts[ranks];
  int starts[ranks];

  double *a = new_matrix(rows, in->k);
  locate_bands(in->m, in->k, ranks, counts, starts);
  MPI_Scatterv(in->a, counts, starts, MPI_DOUBLE, a, rows * in->k, MPI_DOUBLE, 0, MPI_COMM_WORLD);

  // The root of a broadcast only reads its buffer, so the input itself can serve.
  double *b = rank == 0 ? (double *)in->b : new_matrix(in->k, in->n);
  MPI_Bcast(b, in->k * in->n, MPI_DOUBLE, 0, MPI_COMM_WORLD);

  double *c = new_matrix(rows, in->n);
  multiply(rows, in->k, in->n, a, b, c);
  locate_bands(in->m, in->n, ranks, counts, starts);
  MPI_Gatherv(c, rows * in->n, MPI_DOUBLE, task->out->c, counts, starts, MPI_DOUBLE, 0,
              MPI_COMM_WORLD);

  free(a);
  if (rank != 0) free(b);
  free(c);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
