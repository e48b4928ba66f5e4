// Asks for an absurd size.
// expect: resource_limit
// message: asked for more than there is
// message: Is the size negative
#include <ppc/problems/vector_sum.h>
#include <stdlib.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  task->state = malloc(task->in->n - 9);  // here
  return true;
}

PPC_TASK(.validation = validation, .run = run);
