#include <ppc/problems/component_labels.h>

#include "kernels/forest.h"

static bool validation(ppc_task *task) { return size_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  label_image(in->pixels, in->height, in->width, task->out->labels);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
