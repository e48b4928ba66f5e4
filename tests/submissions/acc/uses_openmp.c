// Another technology does the work.
// expect: forbidden_call
// message: #pragma omp parallel for
#include "team.h"

static bool run(ppc_task *task) {
  int n = task->in->n;
  const int32_t *values = task->in->values;
  int64_t sum = 0;
#pragma omp parallel for reduction(+ : sum)  // here
  for (int i = 0; i < n; i++) sum += values[i];
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
