#include "pixel.h"

static bool validation(ppc_task *task) { return size_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  filter_rows(in->pixels, in->height, in->width, 0, in->height, task->out->result);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
