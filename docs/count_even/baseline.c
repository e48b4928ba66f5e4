#include <ppc/problems/count_even.h>

static bool run(ppc_task *task) {
  int odd = 0;
  for (int i = 0; i < task->in->n; i++) odd += task->in->values[i] & 1;
  task->out->count = task->in->n - odd;
  return true;
}

PPC_TASK(.run = run);
