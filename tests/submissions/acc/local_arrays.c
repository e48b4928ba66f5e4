// Arrays of fixed size need no clause, and small inputs stay on the host.
// expect: passed
#include "team.h"

static bool run(ppc_task *task) {
  int n = task->in->n;
  const int32_t *values = task->in->values;
  int64_t sum = 0;
  int64_t parts[MOST_THREADS];
#pragma acc parallel loop gang copyin(values [0:n]) if (n > 100)
  for (int part = 0; part < MOST_THREADS; part++) {
    int64_t own = 0;
#pragma acc loop vector reduction(+ : own)
    for (int i = part; i < n; i += MOST_THREADS) own += values[i];
    parts[part] = own;
  }
  for (int part = 0; part < MOST_THREADS; part++) sum += parts[part];
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
