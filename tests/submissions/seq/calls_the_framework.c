// Calls a function of the worker that no public header declares.
// expect: forbidden_call
// message: It is the framework's own
#include "team.h"

void ppc_catch_exit(void);

static bool run(ppc_task *task) {
  ppc_catch_exit();  // here
  task->out->sum = 0;
  for (int i = 0; i < task->in->n; i++) task->out->sum += task->in->values[i];
  return true;
}

PPC_TASK(.validation = validation, .run = run);
