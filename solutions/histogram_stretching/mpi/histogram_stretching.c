// A pixel needs only the extremes and not its neighbours, so the image is split like a vector.
#include <mpi.h>
#include <stdlib.h>

#include "levels.h"

static bool validation(ppc_task *task) { return size_is_valid(task->in); }

// The first area % ranks parts have one pixel more than the others. A part may be empty.
static void locate_parts(int area, int ranks, int *counts, int *starts) {
  for (int rank = 0, start = 0; rank < ranks; start += counts[rank++]) {
    counts[rank] = area / ranks + (rank < area % ranks);
    starts[rank] = start;
  }
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int area = in->height * in->width;
  if (area == 0) return true;  // Every rank sees this, so none is left waiting.
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int counts[ranks];
  int starts[ranks];
  locate_parts(area, ranks, counts, starts);
  int count = counts[rank];

  uint8_t *part = malloc((size_t)count + 1);
  MPI_Scatterv(in->pixels, counts, starts, MPI_UINT8_T, part, count, MPI_UINT8_T, 0,
               MPI_COMM_WORLD);

  extremes own = extremes_of(part, count);
  extremes whole = own;
  MPI_Allreduce(&own.low, &whole.low, 1, MPI_INT, MPI_MIN, MPI_COMM_WORLD);
  MPI_Allreduce(&own.high, &whole.high, 1, MPI_INT, MPI_MAX, MPI_COMM_WORLD);
  stretch(part, count, whole, part);

  MPI_Gatherv(part, count, MPI_UINT8_T, task->out->result, counts, starts, MPI_UINT8_T, 0,
              MPI_COMM_WORLD);
  free(part);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
