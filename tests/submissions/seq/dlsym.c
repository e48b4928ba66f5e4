// Looks a function up at run time.
// expect: forbidden_call
// message: dlsym
#include <dlfcn.h>
#include <ppc/problems/vector_sum.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  if (!dlsym(NULL, "abs")) return false;  // here
  task->out->sum = 0;
  for (int i = 0; i < task->in->n; i++) task->out->sum += task->in->values[i];
  return true;
}

PPC_TASK(.validation = validation, .run = run);
