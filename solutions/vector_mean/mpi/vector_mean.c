// Scatter the vector in blocks, reduce their exact sums, and divide once.
#include <mpi.h>
#include <ppc/problems/vector_mean.h>
#include <stdlib.h>

#include "kernels/scatter.h"
#include "kernels/sum.h"

static bool validation(ppc_task *task) { return task->in->n >= 1; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int32_t *block = scatter_parts(in->values, in->n, 1, MPI_INT32_T);
  int64_t partial = sum_of(block, own_size(in->n));
  free(block);

  // Blocks differ in length, so the mean of their means would be wrong.
  int64_t sum = 0;
  MPI_Reduce(&partial, &sum, 1, MPI_INT64_T, MPI_SUM, 0, MPI_COMM_WORLD);
  if (own_rank() == 0) task->out->mean = (double)sum / in->n;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
