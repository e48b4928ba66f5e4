#include <ppc/problems/vector_sum.h>

static bool run(ppc_task *task) {
  const int32_t *values = task->in->values;
  int64_t sum = 0;
  for (int left = task->in->n; left > 0; left--) sum += *values++;
  task->out->sum = sum;
  return true;
}

PPC_TASK(.run = run);
