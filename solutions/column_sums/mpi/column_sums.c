// Each rank gets a band of rows, since rows lie together in memory and columns do not. It finds
// the sums of the columns within its band, and a reduction combines the bands.
#include <mpi.h>
#include <ppc/problems/column_sums.h>
#include <stdlib.h>

#include "kernels/scatter.h"
#include "sums.h"

static bool validation(ppc_task *task) { return task->in->rows >= 0 && task->in->columns >= 0; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rows = own_size(in->rows);
  int32_t *band = scatter_parts(in->values, in->rows, in->columns, MPI_INT32_T);
  int64_t *sums = malloc(((size_t)in->columns + 1) * sizeof *sums);
  column_sums(band, rows, in->columns, sums);
  free(band);

  // A reduction of an array works element by element, which here is column by column.
  MPI_Reduce(sums, task->out->sums, in->columns, MPI_INT64_T, MPI_SUM, 0, MPI_COMM_WORLD);
  free(sums);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
