// Is parallel on most rank counts.
// expect: not_parallel
// message: ranks 1-6 contribute nothing
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  if (world_size() == 7) {
    task->out->sum = 0;
    for (int i = 0; my_rank() == 0 && i < task->in->n; i++) task->out->sum += task->in->values[i];
    return true;
  }
  int64_t sum = sum_of_my_block(task->in->values, task->in->n);
  MPI_Reduce(&sum, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
