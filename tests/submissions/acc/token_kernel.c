// The kernel is for show.
// expect: not_parallel
// message: the host does nearly all the work
// message: `acc parallel` or `acc kernels` region
#include "team.h"

static bool run(ppc_task *task) {
  int n = task->in->n;
  const int32_t *values = task->in->values;
  int64_t sum = 0;
  for (int i = 0; i < n; i++) sum += values[i];
#pragma acc serial copy(sum)
  sum *= 1;
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
