// Each rank takes a block of the nodes, which are numbered through the whole grid.
#include <mpi.h>
#include <ppc/problems/cubature_simpson.h>

#include "kernels/own_block.h"
#include "kernels/share_box.h"
#include "simpson.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  box region = share_box(in);
  span own = own_block(count_nodes(in));
  double part = sum_nodes(in, &region, own.first, own.end);
  MPI_Reduce(&part, &task->out->integral, 1, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
