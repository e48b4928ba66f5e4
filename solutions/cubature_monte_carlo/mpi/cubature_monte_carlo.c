// Each rank takes a block of one series of random points.
#include <mpi.h>
#include <ppc/problems/cubature_monte_carlo.h>

#include "kernels/own_block.h"
#include "kernels/share_box.h"
#include "sampling.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  box region = share_box(in);
  span own = own_block(in->n);
  double part = sum_samples(in, &region, own.first, own.end);
  double sum = 0;
  MPI_Reduce(&part, &sum, 1, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
  if (own_rank() == 0) task->out->integral = box_volume(&region, in->dimensions) * sum / in->n;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
