// A memory error in one of the threads.
// expect: memory
// message: an access outside an array
// message: one of the case's input or output arrays
#include "team.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int64_t sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i <= in->n; i++) sum += in->values[i];  // here
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
