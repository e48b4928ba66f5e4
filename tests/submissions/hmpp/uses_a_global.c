// A codelet sees only its arguments.
// expect: build
// message: uses the global variable `offset`
#include "team.h"

static int offset;

#pragma hmpp add codelet, target = CUDA, args[total].io = out
static void add(int n, const int32_t values[n], int64_t total[1]) {
  total[0] = offset;  // here
  for (int i = 0; i < n; i++) total[0] += values[i];
}

static bool run(ppc_task *task) {
  int n = task->in->n;
  const int32_t *values = task->in->values;
  int64_t sum = 0;
#pragma hmpp add callsite
  add(n, values, &sum);
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
