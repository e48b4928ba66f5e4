// Data moves, and nothing is offloaded.
// expect: not_parallel
// message: nothing is offloaded
// message: `acc parallel` or `acc kernels` region
#include "team.h"

static bool run(ppc_task *task) {
  int n = task->in->n;
  const int32_t *values = task->in->values;
  int64_t sum = 0;
#pragma acc data copyin(values [0:n])
  for (int i = 0; i < n; i++) sum += values[i];
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
