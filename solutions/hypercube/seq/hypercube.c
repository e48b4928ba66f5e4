#include <ppc/problems/hypercube.h>

#include "kernels/message.h"

static bool validation(ppc_task *task) { return is_valid(task->in); }

static bool run(ppc_task *task) {
  copy_message(task->in, task->out->recv);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
