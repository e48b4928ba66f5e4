#include "sorting.h"

static bool run(ppc_task *task) {
  copy_values(task->out->values, task->in->values, task->in->n);
  quicksort(task->out->values, task->in->n);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
