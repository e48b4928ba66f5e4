#include "simpson.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  grid g = read_grid(in);
  task->out->integral = sum_terms(in, &g, 0, count_nodes(in));
  return true;
}

PPC_TASK(.validation = validation, .run = run);
