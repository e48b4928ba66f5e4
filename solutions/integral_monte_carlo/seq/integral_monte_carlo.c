#include "sampling.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  task->out->integral = (in->b - in->a) * sum_samples(in, 0, in->n) / in->n;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
