// It works wherever the memory is shared.
// expect: transfer
// message: only on the host
#include "team.h"

static bool run(ppc_task *task) {
  int n = task->in->n;
  const int32_t *values = task->in->values;
  int64_t sum = 0;
#pragma acc parallel loop reduction(+ : sum)
  for (int i = 0; i < n; i++) sum += values[i];  // here
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
