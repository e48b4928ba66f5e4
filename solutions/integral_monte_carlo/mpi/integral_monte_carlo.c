// Each rank takes a block of one series of random points.
#include <mpi.h>
#include <ppc/problems/integral_monte_carlo.h>

#include "kernels/own_block.h"
#include "sampling.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  span own = own_block(in->n);
  double part = sum_samples(in, own.first, own.end);
  double sum = 0;
  MPI_Reduce(&part, &sum, 1, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
  if (own_rank() == 0) task->out->integral = (in->b - in->a) * sum / in->n;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
