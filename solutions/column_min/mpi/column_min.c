// Each rank gets a band of rows, since rows lie together in memory and columns do not. It finds
// the minima of the columns within its band, and a reduction combines the bands.
#include <mpi.h>
#include <ppc/problems/column_min.h>
#include <stdlib.h>

#include "kernels/scatter.h"
#include "minima.h"

static bool validation(ppc_task *task) { return task->in->rows >= 1 && task->in->columns >= 1; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rows = own_size(in->rows);
  int32_t *band = scatter_parts(in->values, in->rows, in->columns, MPI_INT32_T);
  int32_t *minima = malloc((size_t)in->columns * sizeof *minima);
  column_minima(band, rows, in->columns, minima);
  free(band);

  // A reduction of an array works element by element, which here is column by column.
  MPI_Reduce(minima, task->out->minima, in->columns, MPI_INT32_T, MPI_MIN, 0, MPI_COMM_WORLD);
  free(minima);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
