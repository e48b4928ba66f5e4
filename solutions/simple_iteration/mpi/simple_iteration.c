// Each rank computes the unknowns of a band of rows. It needs the whole previous x for that, so the
// ranks exchange their parts in every iteration.
#include <mpi.h>
#include <ppc/problems/simple_iteration.h>
#include <stdlib.h>
#include <string.h>

#include "iteration.h"
#include "kernels/scatter_system.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

static double agree_on_tau(band own) {
  double largest = largest_diagonal(own);
  MPI_Allreduce(MPI_IN_PLACE, &largest, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
  return 1 / largest;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int counts[rank_count()];
  int starts[rank_count()];
  band own = scatter_bands(in, counts, starts);
  double tau = agree_on_tau(own);
  double *x = new_zeros(1, in->n);
  double *next = new_zeros(1, in->n);

  for (int iteration = 0; iteration < in->max_iterations; iteration++) {
    update(own, tau, x, &next[own.first]);
    MPI_Allgatherv(MPI_IN_PLACE, 0, MPI_DOUBLE, next, counts, starts, MPI_DOUBLE, MPI_COMM_WORLD);
    // Every rank compares the same two vectors, so all stop together with no further message.
    if (adopt(x, next, in->n) <= in->epsilon) break;
  }
  if (own_rank() == 0) memcpy(task->out->x, x, in->n * sizeof(double));

  free_band(own);
  free(x);
  free(next);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
