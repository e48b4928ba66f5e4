// The shape does not matter to the sum, so the matrix is divided as one long vector. That keeps
// every rank busy even when there are few rows.
#include <mpi.h>
#include <ppc/problems/matrix_sum.h>
#include <stdlib.h>

#include "kernels/scatter.h"
#include "kernels/sum.h"

static bool validation(ppc_task *task) { return task->in->rows >= 0 && task->in->columns >= 0; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int cells = in->rows * in->columns;
  int32_t *block = scatter_parts(in->values, cells, 1, MPI_INT32_T);
  int64_t partial = sum_of(block, own_size(cells));
  free(block);
  MPI_Reduce(&partial, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, MPI_COMM_WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
