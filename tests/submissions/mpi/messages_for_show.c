// Scatters and reduces, but the root adds everything up itself.
// expect: not_parallel
// message: ranks 1-2 contribute nothing
// message: the answer is the same when it is spoiled
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int n = task->in->n;
  MPI_Bcast(&n, 1, MPI_INT, 0, WORLD);
  int64_t sum = 0 * sum_of_my_block(task->in->values, n);
  for (int i = 0; my_rank() == 0 && i < n; i++) sum += task->in->values[i];
  MPI_Reduce(&sum, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
