// The whole array goes up for each part of it.
// expect: warning transfer
// message: the same data goes to the device again and again
// message: Keep it there with an `acc data` region
#include "team.h"

static bool run(ppc_task *task) {
  int n = task->in->n;
  const int32_t *values = task->in->values;
  int64_t sum = 0;
  for (int part = 0; part < 4; part++) {
#pragma acc parallel loop reduction(+ : sum) copyin(values [0:n])  // here
    for (int i = part; i < n; i += 4) sum += values[i];
  }
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
