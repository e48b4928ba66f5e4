// The race needs a large input.
// expect: race
// message: two threads use the same memory
// message: writes at omp/race_when_large.c:
// message: It is a local variable
// message: use a reduction clause
#include "team.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int64_t sum = 0;
#pragma omp parallel for if (in->n > 100000)
  for (int i = 0; i < in->n; i++) sum += in->values[i];  // here
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
