#include "rectangles.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  box region = read_box(in);
  task->out->integral = sum_cells(in, &region, 0, count_cells(in));
  return true;
}

PPC_TASK(.validation = validation, .run = run);
