// Scatter the vector in blocks, borrow one value from the next block, and reduce the blocks'
// closest pairs.
#include <mpi.h>
#include <ppc/problems/closest_neighbours.h>
#include <stdlib.h>

#include "kernels/best_gap.h"
#include "kernels/neighbours.h"
#include "pairs.h"

static bool validation(ppc_task *task) { return task->in->n >= 2; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int32_t *block = scatter_parts(in->values, in->n, 1, MPI_INT32_T);
  pair local = closest_pair(block, borrow_next(block, in->n));
  free(block);
  reduce_gaps(local.gap, own_start(in->n) + local.index, MPI_MINLOC, task->out);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
