// Scatter the vector in blocks, borrow one value from the next block, count, and add the counts.
#include <mpi.h>
#include <ppc/problems/order_violations.h>
#include <stdlib.h>

#include "kernels/neighbours.h"
#include "pairs.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int32_t *block = scatter_parts(in->values, in->n, 1, MPI_INT32_T);
  int partial = count_violations(block, borrow_next(block, in->n));
  free(block);
  MPI_Reduce(&partial, &task->out->count, 1, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
