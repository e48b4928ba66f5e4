// Each rank eliminates in a band of rows. No row ever changes its rank, so each rank notes which
// unknowns its rows were the pivot rows for, and has their values at the end.
#include <mpi.h>
#include <ppc/problems/gauss_jordan.h>
#include <stdlib.h>

#include "elimination.h"
#include "kernels/band_pivoting.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

// Each unknown is zero on all ranks but one, so a sum puts them together.
static void collect(equations band, const int *unknowns, double *x) {
  double *part = new_zeros(1, band.n);
  for (int i = 0; i < band.used; i++) part[unknowns[i]] = row_at(band, i)[band.n];
  MPI_Reduce(part, x, band.n, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
  free(part);
}

static bool run(ppc_task *task) {
  int n = task->in->n;
  int rank = own_rank();
  equations band = scatter_bands(task->in);
  int *unknowns = calloc((size_t)band.count + 1, sizeof(int));
  double *received = new_zeros(1, n + 1);

  for (int k = 0; k < n; k++) {
    candidate mine = find_pivot(band, k);
    int owner = choose_owner(mine, rank);
    double *pivot_row = received;
    if (rank == owner) {
      unknowns[band.used] = k;
      pivot_row = use_row(&band, mine.place);
      normalise(pivot_row, n, k);
    }
    MPI_Bcast(&pivot_row[k], n + 1 - k, MPI_DOUBLE, owner, MPI_COMM_WORLD);
    eliminate(band, pivot_row, k);
  }
  collect(band, unknowns, task->out->x);

  free(band.values);
  free(unknowns);
  free(received);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
