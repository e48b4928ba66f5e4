#include "nested.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  write_answer(task->out, search_strip(in, in->x_min, in->x_max));
  return true;
}

PPC_TASK(.validation = validation, .run = run);
