// A pixel needs only the extremes and not its neighbours, so the image is split like a vector.
#include <mpi.h>
#include <ppc/problems/histogram_stretching.h>
#include <stdlib.h>

#include "kernels/scatter.h"
#include "levels.h"

static bool validation(ppc_task *task) { return size_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int area = in->height * in->width;
  if (area == 0) return true;  // Every rank sees this, so none is left waiting.
  int count = own_size(area);
  uint8_t *part = scatter_parts(in->pixels, area, 1, MPI_UINT8_T);

  extremes own = extremes_of(part, count);
  extremes whole = own;
  MPI_Allreduce(&own.low, &whole.low, 1, MPI_INT, MPI_MIN, MPI_COMM_WORLD);
  MPI_Allreduce(&own.high, &whole.high, 1, MPI_INT, MPI_MAX, MPI_COMM_WORLD);
  stretch(part, count, whole, part);

  gather_parts(part, task->out->result, area, 1, MPI_UINT8_T);
  free(part);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
