// A codelet that only the host runs.
// expect: not_parallel
// message: nothing is offloaded
// message: call that after a callsite directive
#include "team.h"

#pragma hmpp add codelet, target = CUDA, args[total].io = out
static void add(int n, const int32_t values[n], int64_t total[1]) {
  int64_t sum = 0;
#pragma hmppcg gridify(i), reduce(+ : sum)
  for (int i = 0; i < n; i++) sum += values[i];
  total[0] = sum;
}

static bool run(ppc_task *task) {
  int n = task->in->n;
  const int32_t *values = task->in->values;
  int64_t sum = 0;
  add(n, values, &sum);
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
