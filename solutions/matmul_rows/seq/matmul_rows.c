#include "multiply.h"

static bool validation(ppc_task *task) { return dimensions_are_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  multiply(in->m, in->k, in->n, in->a, in->b, task->out->c);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
