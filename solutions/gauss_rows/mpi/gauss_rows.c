// Each rank eliminates in a band of rows, and no row ever changes its rank. Every pivot row is
// broadcast, so rank 0 keeps them as they come and has the whole triangle at the end.
#include <mpi.h>

#include "elimination.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

// The first n % ranks bands have one row more than the others. A band may be empty.
static equations scatter_bands(const ppc_input *in, int rank, int ranks) {
  int width = in->n + 1;
  int counts[ranks];
  int starts[ranks];
  for (int r = 0, start = 0; r < ranks; start += counts[r++]) {
    counts[r] = (in->n / ranks + (r < in->n % ranks)) * width;
    starts[r] = start;
  }
  equations all = rank == 0 ? copy_input(in) : (equations){0};
  equations band = new_equations(in->n, counts[rank] / width);
  MPI_Scatterv(all.values, counts, starts, MPI_DOUBLE, band.values, counts[rank], MPI_DOUBLE, 0,
               MPI_COMM_WORLD);
  free(all.values);
  return band;
}

// The rank with the best offer. MPI_MAXLOC breaks a tie the same way on every rank.
static int choose_owner(candidate mine, int rank) {
  candidate offer = {mine.size, rank};
  candidate winner;
  MPI_Allreduce(&offer, &winner, 1, MPI_DOUBLE_INT, MPI_MAXLOC, MPI_COMM_WORLD);
  return winner.place;
}

static bool run(ppc_task *task) {
  int n = task->in->n;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  equations band = scatter_bands(task->in, rank, ranks);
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
