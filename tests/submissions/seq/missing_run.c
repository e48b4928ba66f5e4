// Leaves out the required stage.
// expect: build
// message: PPC_TASK names no `run` stage
#include <ppc/problems/vector_sum.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  task->out->sum = 0;
  for (int i = 0; i < task->in->n; i++) task->out->sum += task->in->values[i];
  return true;
}

PPC_TASK(.validation = validation, .pre_processing = run);
