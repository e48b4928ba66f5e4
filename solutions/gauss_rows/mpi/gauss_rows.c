// Each rank eliminates in a band of rows, and no row ever changes its rank. Every pivot row is
// broadcast, so rank 0 keeps them as they come and has the whole triangle at the end.
#include <mpi.h>
#include <ppc/problems/gauss_rows.h>
#include <stdlib.h>
#include <string.h>

#include "elimination.h"
#include "kernels/band_pivoting.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int n = task->in->n;
  int rank = own_rank();
  equations band = scatter_bands(task->in);
  equations pivot_rows = new_equations(n, rank == 0 ? n : 1);

  for (int k = 0; k < n; k++) {
    candidate mine = find_pivot(band, k);
    int owner = choose_owner(mine, rank);
    double *pivot_row = row_at(pivot_rows, rank == 0 ? k : 0);
    if (rank == owner) memcpy(pivot_row, use_row(&band, mine.place), (n + 1) * sizeof(double));
    MPI_Bcast(&pivot_row[k], n + 1 - k, MPI_DOUBLE, owner, MPI_COMM_WORLD);
    eliminate(band, pivot_row, k);
  }
  if (rank == 0) substitute_back(pivot_rows, task->out->x);

  free(band.values);
  free(pivot_rows.values);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
