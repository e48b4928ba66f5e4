// Each rank computes the unknowns of a band of rows. It needs the whole previous x for that, so the
// ranks exchange their parts in every iteration.
#include <string.h>

#include "bands.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int counts[ranks];
  int starts[ranks];
  band own = scatter_bands(in, rank, ranks, counts, starts);
  double *x = new_zeros(1, in->n);
  double *next = new_zeros(1, in->n);

  for (int iteration = 0; iteration < in->max_iterations; iteration++) {
    update(own, x, &next[own.first]);
    MPI_Allgatherv(MPI_IN_PLACE, 0, MPI_DOUBLE, next, counts, starts, MPI_DOUBLE, MPI_COMM_WORLD);
    // Every rank compares the same two vectors, so all stop together with no further message.
    if (adopt(x, next, in->n) <= in->epsilon) break;
  }
  if (rank == 0) memcpy(task->out->x, x, in->n * sizeof(double));

  free_band(own);
  free(x);
  free(next);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
