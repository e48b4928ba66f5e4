#include "order.h"

static bool validation(ppc_task *task) { return lengths_are_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  task->out->prefix = first_difference(in->a, in->b, shorter_length(in));
  task->out->order = order_after(in, task->out->prefix);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
