// Casts const away.
// expect: input_modified
// message: changed its input, at task->in->values[0]
// message: work on a copy
#include <ppc/problems/vector_sum.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  task->out->sum = 0;
  for (int i = 0; i < task->in->n; i++) task->out->sum += task->in->values[i];
  if (task->in->n > 0) ((int32_t *)task->in->values)[0]++;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
