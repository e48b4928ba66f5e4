// The array never changes between the calls.
// expect: warning transfer
// message: `values` is already on the device, unchanged
// message: transfer=manual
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
  for (int again = 0; again < 3; again++) {
#pragma hmpp add callsite  // here
    add(n, values, &sum);
  }
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
