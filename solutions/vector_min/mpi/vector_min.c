// Scatter the vector in blocks, and reduce their minima.
#include <mpi.h>
#include <ppc/problems/vector_min.h>
#include <stdlib.h>

#include "kernels/min.h"
#include "kernels/scatter.h"

static bool validation(ppc_task *task) { return task->in->n >= 1; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int32_t *block = scatter_parts(in->values, in->n, 1, MPI_INT32_T);
  int32_t partial = min_of(block, own_size(in->n));
  free(block);
  MPI_Reduce(&partial, &task->out->min, 1, MPI_INT32_T, MPI_MIN, 0, MPI_COMM_WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
