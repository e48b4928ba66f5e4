// Sends nothing.
// expect: not_parallel
// message: ranks 1-2 contribute nothing
// message: rank 0  100.0 %
// message: Give each rank a part of the input
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  task->out->sum = 0;
  for (int i = 0; my_rank() == 0 && i < task->in->n; i++) task->out->sum += task->in->values[i];
  return true;
}

PPC_TASK(.validation = validation, .run = run);
