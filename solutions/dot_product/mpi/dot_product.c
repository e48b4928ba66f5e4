// Scatter both vectors in the same blocks, and add the dot products of the blocks.
#include <mpi.h>
#include <ppc/problems/dot_product.h>
#include <stdlib.h>

#include "dot.h"
#include "kernels/scatter.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  double *a = scatter_parts(in->a, in->n, 1, MPI_DOUBLE);
  double *b = scatter_parts(in->b, in->n, 1, MPI_DOUBLE);
  double partial = dot(a, b, own_size(in->n));
  free(a);
  free(b);
  MPI_Reduce(&partial, &task->out->product, 1, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
