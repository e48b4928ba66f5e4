// A block is its own codelet, and a scalar comes back.
// expect: passed
#include "team.h"

static bool run(ppc_task *task) {
  int n = task->in->n;
  const int32_t *values = task->in->values;
  int64_t sum = 0;
#pragma hmpp add region, target = CUDA, args[values].size = {n }, args[sum].io = inout
  {
#pragma hmppcg gridify(i), reduce(+ : sum)
    for (int i = 0; i < n; i++) sum += values[i];
  }
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
