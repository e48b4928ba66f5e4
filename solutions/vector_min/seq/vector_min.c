#include <ppc/problems/vector_min.h>

#include "kernels/min.h"

static bool validation(ppc_task *task) { return task->in->n >= 1; }

static bool run(ppc_task *task) {
  task->out->min = min_of(task->in->values, task->in->n);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
