// Never ends.
// expect: timeout
// message: still running after
// message: Look for a loop that never ends
// message: It was at seq/endless_loop.c:
#include <ppc/problems/vector_sum.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  for (volatile int i = 0; i >= 0;) continue;  // here
  return true;
}

PPC_TASK(.validation = validation, .run = run);
