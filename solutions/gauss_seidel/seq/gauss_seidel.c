#include <string.h>

#include "iteration.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  band all = whole_system(in);
  double *x = memset(task->out->x, 0, in->n * sizeof(double));
  for (int iteration = 0; iteration < in->max_iterations; iteration++) {
    if (sweep(all, all.b, x) <= in->epsilon) break;
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
