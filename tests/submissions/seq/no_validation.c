// Right on every valid input, but refuses no other.
// expect: validation
// message: returns whether n >= 0,
#include <ppc/problems/vector_sum.h>

static bool run(ppc_task *task) {
  task->out->sum = 0;
  for (int i = 0; i < task->in->n; i++) task->out->sum += task->in->values[i];
  return true;
}

PPC_TASK(.run = run);
