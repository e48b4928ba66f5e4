// The upload is thrown away.
// expect: transfer
// message: the device's memory for `values` has been freed
// message: Put `release` after the last call
#include "team.h"

#pragma hmpp add codelet, target = CUDA, args[total].io = out, args[values].transfer = manual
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
#pragma hmpp add allocate
#pragma hmpp add advancedload, args[values]
#pragma hmpp add release
#pragma hmpp add callsite  // here
  add(n, values, &sum);
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
