// Right on every valid input, but refuses no other.
// expect: validation
// message: PPC_TASK names no `validation`
// message: Input: n = -1
// options: --threads 2
#include <ppc/problems/vector_sum.h>

static bool run(ppc_task *task) {
  int64_t sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < task->in->n; i++) sum += task->in->values[i];
  task->out->sum = sum;
  return true;
}

PPC_TASK(.run = run);
