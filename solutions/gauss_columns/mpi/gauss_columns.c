// Column j belongs to rank j % ranks. Columns are finished from left to right, so dealing them out
// in turn keeps all ranks busy to the end. A pivot is found within one column, with no message.
#include <mpi.h>

#include "elimination.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

// Every rank has room for as many columns, so that plain MPI_Scatter and MPI_Gather will do.
static int share_size(int n, int ranks) { return n / ranks + 1; }

// Where column j lies when the ranks' shares follow one another.
static double *dealt_column(double *all, int n, int ranks, int j) {
  return column_at(all, n, j % ranks * share_size(n, ranks) + j / ranks);
}

static void triangulate(double *own, int n, int rank, int ranks) {
  double *received = new_zeros(1, n);
  for (int k = 0; k < n; k++) {
    int owner = k % ranks;
    double *factors = rank == owner ? column_at(own, n, k / ranks) : received;
    MPI_Bcast(&factors[k], n - k, MPI_DOUBLE, owner, MPI_COMM_WORLD);
    // The others would only wait while the owner did this, and then need a second message.
    int pivot = make_factors(factors, n, k);
    for (int j = rank, place = 0; j <= n; j += ranks, place++) {
      if (j > k) eliminate(column_at(own, n, place), n, k, pivot, factors);
    }
  }
  free(received);
}

static bool run(ppc_task *task) {
  int n = task->in->n;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int share = share_size(n, ranks);
  double *own = new_zeros(n, share);
  double *all = rank == 0 ? new_zeros(n, share * ranks) : NULL;
  if (rank == 0) {
    for (int j = 0; j <= n; j++) copy_column(task->in, j, dealt_column(all, n, ranks, j));
  }

  MPI_Scatter(all, n * share, MPI_DOUBLE, own, n * share, MPI_DOUBLE, 0, MPI_COMM_WORLD);
  triangulate(own, n, rank, ranks);
  MPI_Gather(own, n * share, MPI_DOUBLE, all, n * share, MPI_DOUBLE, 0, MPI_COMM_WORLD);

  if (rank == 0) {
    double *x = task->out->x;
    memcpy(x, dealt_column(all, n, ranks, n), n * sizeof(double));
    for (int k = n - 1; k >= 0; k--) substitute(dealt_column(all, n, ranks, k), k, x);
  }
  free(own);
  free(all);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
