#include "filter.h"

static bool run(ppc_task *task) {
  filter_rows(input_image(task->in), 0, task->in->height, task->out->result);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
