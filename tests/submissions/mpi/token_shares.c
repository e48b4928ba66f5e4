// The other ranks get 40 values each.
// expect: not_parallel
// message: one rank does nearly all the work
// message: rank 2    0.0 %
// options: --ranks 3
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int n = task->in->n;
  int shared = n < 40 * world_size() ? n : 40 * world_size();
  int64_t sum = sum_of_my_block(task->in->values, shared);
  for (int i = shared; my_rank() == 0 && i < n; i++) sum += task->in->values[i];
  MPI_Reduce(&sum, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
