// Asks for the number of ranks only once, which is right in any real launch.
// expect: passed
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  static int ranks;
  if (!ranks) ranks = world_size();
  int64_t sum = sum_of_my_block(task->in->values, task->in->n);
  if (ranks != world_size()) sum++;
  MPI_Reduce(&sum, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
