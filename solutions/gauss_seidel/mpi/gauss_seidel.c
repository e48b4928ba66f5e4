// The ranks update their bands in turn, so the iterates are those of the sequential method. Between
// two of its turns a rank hears from every other rank once, and deals with those terms at once.
// That leaves only the square on the diagonal for its own turn.
#include <mpi.h>
#include <ppc/problems/gauss_seidel.h>
#include <stdlib.h>
#include <string.h>

#include "iteration.h"
#include "kernels/scatter_system.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

static void subtract_terms(band own, const double *x, int first, int count, double *rest) {
  for (int i = 0; i < own.count; i++) rest[i] -= dot(&row_at(own, i)[first], &x[first], count);
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = own_rank();
  int ranks = rank_count();
  int counts[ranks];
  int starts[ranks];
  band own = scatter_bands(in, counts, starts);
  double *x = new_zeros(1, in->n);
  // The later bands have no terms yet, since x starts as zeros.
  double *rest = memcpy(new_zeros(1, own.count), own.b, own.count * sizeof(double));

  for (int iteration = 0; iteration < in->max_iterations; iteration++) {
    double change = 0;
    for (int turn = 0; turn < ranks; turn++) {
      if (turn == rank) {
        change = sweep(own, rest, x);
        memcpy(rest, own.b, own.count * sizeof(double));
      }
      MPI_Bcast(&x[starts[turn]], counts[turn], MPI_DOUBLE, turn, MPI_COMM_WORLD);
      if (turn != rank) subtract_terms(own, x, starts[turn], counts[turn], rest);
    }
    MPI_Allreduce(MPI_IN_PLACE, &change, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
    if (change <= in->epsilon) break;
  }
  if (rank == 0) memcpy(task->out->x, x, in->n * sizeof(double));

  free_band(own);
  free(x);
  free(rest);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
