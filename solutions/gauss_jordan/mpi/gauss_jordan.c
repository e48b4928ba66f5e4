// Each rank eliminates in a band of rows. No row ever changes its rank, so each rank notes which
// unknowns its rows were the pivot rows for, and has their values at the end.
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

// Each unknown is zero on all ranks but one, so a sum puts them together.
static void collect(equations band, const int *unknowns, double *x) {
  double *part = new_zeros(1, band.n);
  for (int i = 0; i < band.used; i++) part[unknowns[i]] = row_at(band, i)[band.n];
  MPI_Reduce(part, x, band.n, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
  free(part);
}

static bool run(ppc_task *task) {
  int n = task->in->n;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  equations band = scatter_bands(task->in, rank, ranks);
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
