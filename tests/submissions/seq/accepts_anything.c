// Validation never says no.
// expect: validation
// message: Validation returned true, but this input is invalid
// message: valid when n >= 0
// message: Input: n = -1
#include <ppc/problems/vector_sum.h>

static bool validation(ppc_task *task) { return true; }

static bool run(ppc_task *task) {
  task->out->sum = 0;
  for (int i = 0; i < task->in->n; i++) task->out->sum += task->in->values[i];
  return true;
}

PPC_TASK(.validation = validation, .run = run);
