// The team only watches.
// expect: not_parallel
// message: one thread does all the work
// message: Give a part of the main loop to each
#include "team.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int64_t sum = 0;
#pragma omp parallel
#pragma omp single
  for (int i = 0; i < in->n; i++) sum += in->values[i];
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
