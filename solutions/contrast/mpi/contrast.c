// A pixel needs only the mean and not its neighbours, so the image is split like a vector.
#include <mpi.h>
#include <ppc/problems/contrast.h>
#include <stdlib.h>

#include "kernels/scatter.h"
#include "levels.h"

static bool validation(ppc_task *task) { return scalars_are_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int area = in->height * in->width;
  if (area == 0) return true;  // Every rank sees this, so none is left waiting.
  int count = own_size(area);
  uint8_t *part = scatter_parts(in->pixels, area, 1, MPI_UINT8_T);

  // Sums add up whatever the sizes of the parts are. Their means would not.
  int64_t own_sum = sum_of(part, count);
  int64_t sum = 0;
  MPI_Allreduce(&own_sum, &sum, 1, MPI_INT64_T, MPI_SUM, MPI_COMM_WORLD);
  change_contrast(part, count, rounded_mean(sum, area), in->percent, part);

  gather_parts(part, task->out->result, area, 1, MPI_UINT8_T);
  free(part);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
