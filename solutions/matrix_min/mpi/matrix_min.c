// The shape does not matter to the minimum, so the matrix is divided as one long vector. That
// keeps every rank busy even when there are few rows.
#include <mpi.h>
#include <ppc/problems/matrix_min.h>
#include <stdlib.h>

#include "kernels/min.h"
#include "kernels/scatter.h"

static bool validation(ppc_task *task) { return task->in->rows >= 1 && task->in->columns >= 1; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int cells = in->rows * in->columns;
  int32_t *block = scatter_parts(in->values, cells, 1, MPI_INT32_T);
  int32_t partial = min_of(block, own_size(cells));
  free(block);
  MPI_Reduce(&partial, &task->out->min, 1, MPI_INT32_T, MPI_MIN, 0, MPI_COMM_WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
