// Each rank gets a band of rows, and rank 0 gathers their minima.
#include <mpi.h>
#include <ppc/problems/row_min.h>
#include <stdlib.h>

#include "kernels/scatter.h"
#include "minima.h"

static bool validation(ppc_task *task) { return task->in->rows >= 1 && task->in->columns >= 1; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rows = own_size(in->rows);
  int32_t *band = scatter_parts(in->values, in->rows, in->columns, MPI_INT32_T);
  int32_t *minima = malloc(((size_t)rows + 1) * sizeof *minima);
  row_minima(band, rows, in->columns, minima);
  free(band);
  gather_parts(minima, task->out->minima, in->rows, 1, MPI_INT32_T);
  free(minima);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
