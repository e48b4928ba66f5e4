#include <ppc/problems/shell_merge.h>
#include <string.h>

#include "kernels/shell_sort.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  memcpy(task->out->values, task->in->values, (size_t)task->in->n * sizeof(int32_t));
  shell_sort(task->out->values, task->in->n);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
