// It works wherever the memory is shared.
// expect: transfer
// message: this kernel uses memory that is only on the host
// message: Name each array in a data clause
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
