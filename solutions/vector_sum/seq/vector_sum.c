#include <ppc/problems/vector_sum.h>

#include "sum.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  task->out->sum = sum_of(task->in->values, task->in->n);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
