#include "strassen.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  multiply(task->in->n, task->in->a, task->in->b, task->out->c);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
