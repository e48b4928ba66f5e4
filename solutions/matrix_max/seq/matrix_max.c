#include <ppc/problems/matrix_max.h>

#include "kernels/max.h"

static bool validation(ppc_task *task) { return task->in->rows >= 1 && task->in->columns >= 1; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  task->out->max = max_of(in->values, in->rows * in->columns);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
