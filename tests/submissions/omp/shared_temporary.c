// A temporary is declared outside the loop.
// expect: race
// message: two threads use the same memory
// message: writes at omp/shared_temporary.c:
// message: make it private
#include "team.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int64_t sum = 0;
  int value = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < in->n; i++) {
    value = in->values[i];  // here
    sum += value;
  }
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
