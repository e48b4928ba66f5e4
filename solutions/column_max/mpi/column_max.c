// Each rank gets a band of rows, since rows lie together in memory and columns do not. It finds
// the maxima of the columns within its band, and a reduction combines the bands.
#include <mpi.h>
#include <ppc/problems/column_max.h>
#include <stdlib.h>

#include "kernels/scatter.h"
#include "maxima.h"

static bool validation(ppc_task *task) { return task->in->rows >= 1 && task->in->columns >= 1; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rows = own_size(in->rows);
  int32_t *band = scatter_parts(in->values, in->rows, in->columns, MPI_INT32_T);
  int32_t *maxima = malloc((size_t)in->columns * sizeof *maxima);
  column_maxima(band, rows, in->columns, maxima);
  free(band);

  // A reduction of an array works element by element, which here is column by column.
  MPI_Reduce(maxima, task->out->maxima, in->columns, MPI_INT32_T, MPI_MAX, 0, MPI_COMM_WORLD);
  free(maxima);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
