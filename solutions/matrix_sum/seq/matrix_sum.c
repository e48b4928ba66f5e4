#include <ppc/problems/matrix_sum.h>

#include "kernels/sum.h"

static bool validation(ppc_task *task) { return task->in->rows >= 0 && task->in->columns >= 0; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  task->out->sum = sum_of(in->values, in->rows * in->columns);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
