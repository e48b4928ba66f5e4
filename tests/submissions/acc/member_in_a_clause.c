// Right by the standard, but GCC cannot do it on a device.
// expect: warning transfer
// message: Copy the pointer to a local variable
#include "team.h"

static bool run(ppc_task *task) {
  int n = task->in->n;
  const int32_t *values = task->in->values;
  int64_t sum = 0;
  const ppc_input *in = task->in;
#pragma acc parallel loop reduction(+ : sum) copyin(in->values [0:n])
  for (int i = 0; i < n; i++) sum += in->values[i];
  (void)values;
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
