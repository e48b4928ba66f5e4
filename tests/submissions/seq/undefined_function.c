// Calls what nobody defines.
// expect: build
// message: total is used, but defined nowhere
#include <ppc/problems/vector_sum.h>

int total(void);

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  task->out->sum = total();  // here
  return true;
}

PPC_TASK(.validation = validation, .run = run);
