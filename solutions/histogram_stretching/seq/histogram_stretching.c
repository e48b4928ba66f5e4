#include "levels.h"

static bool validation(ppc_task *task) { return size_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int area = in->height * in->width;
  stretch(in->pixels, area, extremes_of(in->pixels, area), task->out->result);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
