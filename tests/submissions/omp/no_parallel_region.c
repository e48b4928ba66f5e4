// `omp for` without `parallel`.
// expect: not_parallel
// message: one thread does all the work
// message: No second thread was started
#include "team.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  static int64_t sum;
  sum = 0;
#pragma omp for reduction(+ : sum)
  for (int i = 0; i < in->n; i++) sum += in->values[i];
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
