// Each rank has a band of rows, and the same part of every vector. Only the product with the matrix
// needs a whole vector, the direction.
#include <math.h>
#include <mpi.h>
#include <ppc/problems/conjugate_gradients.h>
#include <stdlib.h>

#include "iteration.h"
#include "kernels/scatter_system.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

// Every rank gets the same sum, so all take the same steps and stop together.
static double whole_dot(const double *u, const double *v, int count) {
  double sum = dot(u, v, count);
  MPI_Allreduce(MPI_IN_PLACE, &sum, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
  return sum;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int counts[rank_count()];
  int starts[rank_count()];
  band own = scatter_bands(in, counts, starts);
  double *x = new_zeros(1, own.count);
  double *r = new_copy(own.b, own.count);
  double *p = new_copy(own.b, own.count);
  double *q = new_zeros(1, own.count);
  double *whole_p = new_zeros(1, in->n);

  double squared = whole_dot(r, r, own.count);
  double goal = in->epsilon * sqrt(squared);
  for (int iteration = 0; iteration < in->max_iterations && sqrt(squared) > goal; iteration++) {
    MPI_Allgatherv(p, own.count, MPI_DOUBLE, whole_p, counts, starts, MPI_DOUBLE, MPI_COMM_WORLD);
    multiply(own, whole_p, q);
    double alpha = squared / whole_dot(p, q, own.count);
    add_multiple(x, alpha, p, own.count);
    add_multiple(r, -alpha, q, own.count);
    double previous = squared;
    squared = whole_dot(r, r, own.count);
    turn_direction(p, r, squared / previous, own.count);
  }
  MPI_Gatherv(x, own.count, MPI_DOUBLE, task->out->x, counts, starts, MPI_DOUBLE, 0,
              MPI_COMM_WORLD);

  free_band(own);
  free(x);
  free(r);
  free(p);
  free(q);
  free(whole_p);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
