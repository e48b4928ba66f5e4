// Scatter the vector in blocks, and reduce their maxima.
#include <mpi.h>
#include <ppc/problems/vector_max.h>
#include <stdlib.h>

#include "kernels/max.h"
#include "kernels/scatter.h"

static bool validation(ppc_task *task) { return task->in->n >= 1; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int32_t *block = scatter_parts(in->values, in->n, 1, MPI_INT32_T);
  int32_t partial = max_of(block, own_size(in->n));
  free(block);
  MPI_Reduce(&partial, &task->out->max, 1, MPI_INT32_T, MPI_MAX, 0, MPI_COMM_WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
