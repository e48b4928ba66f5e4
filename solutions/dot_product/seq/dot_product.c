#include <ppc/problems/dot_product.h>

#include "dot.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  task->out->product = dot(in->a, in->b, in->n);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
