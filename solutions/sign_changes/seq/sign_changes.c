#include <ppc/problems/sign_changes.h>

#include "pairs.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  task->out->count = count_sign_changes(task->in->values, task->in->n);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
