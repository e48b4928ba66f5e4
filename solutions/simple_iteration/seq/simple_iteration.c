#include <stdlib.h>
#include <string.h>

#include "iteration.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  band all = whole_system(in);
  double *x = memset(task->out->x, 0, in->n * sizeof(double));
  double tau = 1 / largest_diagonal(all);
  double *next = new_zeros(1, in->n);
  for (int iteration = 0; iteration < in->max_iterations; iteration++) {
    update(all, tau, x, next);
    if (adopt(x, next, in->n) <= in->epsilon) break;
  }
  free(next);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
