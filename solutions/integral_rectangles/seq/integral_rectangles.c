#include "rectangles.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  task->out->integral = rectangles_area(in, 0, in->n);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
