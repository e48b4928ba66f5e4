#include <ppc/problems/gaussian_columns.h>

#include "kernels/filter_area.h"
#include "kernels/gaussian.h"

static bool validation(ppc_task *task) { return size_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  area whole = {0, 0, in->height, in->width};
  filter_area(in->pixels, in->height, in->width, whole, task->out->result);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
