#include <string.h>

#include "arguments.h"

static bool validation(ppc_task *task) { return is_valid(task->in); }

static bool run(ppc_task *task) {
  memcpy(task->out->recv, task->in->send, portion_bytes(task->in));
  return true;
}

PPC_TASK(.validation = validation, .run = run);
