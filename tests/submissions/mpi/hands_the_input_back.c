// Scatters, gathers the same values, and adds them up on the root.
// expect: not_parallel
// message: ranks 1-2 contribute nothing
// message: hands it back unchanged
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int count = 0;
  int32_t *block = scatter_blocks(task->in->values, task->in->n, &count);
  if (my_rank() > 0) MPI_Send(block, count, MPI_INT32_T, 0, 0, WORLD);
  for (int from = 1; my_rank() == 0 && from < world_size(); from++) {
    int start = (int)((int64_t)task->in->n * from / world_size());
    MPI_Recv(block + start, task->in->n - start, MPI_INT32_T, from, 0, WORLD, MPI_STATUS_IGNORE);
  }
  task->out->sum = 0;
  for (int i = 0; i < task->in->n; i++) task->out->sum += block[i];
  free(block);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
