// On a grid of one place, the method is one product of blocks.
#include "cannon.h"

static bool run(ppc_task *task) {
  compute_block(task->in, task->out->c, 1, 0, 0);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
