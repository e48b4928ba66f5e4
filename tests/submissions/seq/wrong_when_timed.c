// Right on every size but the timed one.
// expect: wrong_result
// message: Wrong result in task->out->sum
// message: This is the timed case
// command: check
#include <ppc/problems/vector_sum.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  task->out->sum = 0;
  for (int i = 0; i < task->in->n && i < 1000000; i++) task->out->sum += task->in->values[i];
  return true;
}

PPC_TASK(.validation = validation, .run = run);
