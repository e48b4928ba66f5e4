#include <ppc/problems/vector_mean.h>

#include "kernels/sum.h"

static bool validation(ppc_task *task) { return task->in->n >= 1; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  task->out->mean = (double)sum_of(in->values, in->n) / in->n;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
