// The message names the line as it was written.
// expect: memory
// message: an access outside an array
// message: one of the case's input or output arrays
#include "team.h"

#pragma hmpp add codelet, target = CUDA, args[total].io = out
static void add(int n, const int32_t values[n], int64_t total[1]) {
  total[0] = 0;
  for (int i = 0; i <= n; i++) total[0] += values[i];  // here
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
