// The total overflows.
// expect: crash
// message: integer overflow
// message: Compute in a wider type
#include <ppc/problems/vector_sum.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int total = 0;
  for (int i = 0; i < task->in->n; i++) total += task->in->values[i];  // here
  task->out->sum = total;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
