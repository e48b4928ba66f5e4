#include "levels.h"

static bool validation(ppc_task *task) { return scalars_are_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int area = in->height * in->width;
  if (area == 0) return true;  // There is no mean, and nothing to write.
  int mean = rounded_mean(sum_of(in->pixels, area), area);
  change_contrast(in->pixels, area, mean, in->percent, task->out->result);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
