// Starts a process.
// expect: forbidden_call
// message: fork
#include <ppc/problems/vector_sum.h>
#include <unistd.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  if (fork() == 0) _exit(0);  // here
  task->out->sum = 0;
  for (int i = 0; i < task->in->n; i++) task->out->sum += task->in->values[i];
  return true;
}

PPC_TASK(.validation = validation, .run = run);
