#include "sampling.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  box region = read_box(in);
  double sum = sum_samples(in, &region, 0, in->n);
  task->out->integral = box_volume(&region, in->dimensions) * sum / in->n;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
