// Each rank gets a band of rows, and rank 0 gathers their sums.
#include <mpi.h>
#include <ppc/problems/row_sums.h>
#include <stdlib.h>

#include "kernels/scatter.h"
#include "sums.h"

static bool validation(ppc_task *task) { return task->in->rows >= 0 && task->in->columns >= 0; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rows = own_size(in->rows);
  int32_t *band = scatter_parts(in->values, in->rows, in->columns, MPI_INT32_T);
  int64_t *sums = malloc(((size_t)rows + 1) * sizeof *sums);
  row_sums(band, rows, in->columns, sums);
  free(band);
  gather_parts(sums, task->out->sums, in->rows, 1, MPI_INT64_T);
  free(sums);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
