// Each rank takes a block of the trapezoids. A node between two blocks counts half in each.
#include <mpi.h>
#include <ppc/problems/integral_trapezoids.h>

#include "kernels/own_block.h"
#include "trapezoids.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  span own = own_block(in->n);
  double part = trapezoids_area(in, own.first, own.end);
  MPI_Reduce(&part, &task->out->integral, 1, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
