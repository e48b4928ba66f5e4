// Runs a shell.
// expect: forbidden_call
// message: system
#include <ppc/problems/vector_sum.h>
#include <stdlib.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  if (system("true")) return false;  // here
  task->out->sum = 0;
  for (int i = 0; i < task->in->n; i++) task->out->sum += task->in->values[i];
  return true;
}

PPC_TASK(.validation = validation, .run = run);
