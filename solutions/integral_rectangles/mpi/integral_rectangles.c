// Each rank takes a block of the rectangles.
#include <mpi.h>
#include <ppc/problems/integral_rectangles.h>

#include "kernels/own_block.h"
#include "rectangles.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  span own = own_block(in->n);
  double part = rectangles_area(in, own.first, own.end);
  MPI_Reduce(&part, &task->out->integral, 1, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
