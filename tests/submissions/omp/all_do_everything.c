// Without `for`, each thread sums the whole vector.
// expect: not_parallel
// message: threads does all the work that one thread does alone
#include "team.h"

static bool run(ppc_task *task) {
#pragma omp parallel
  {
    int64_t sum = 0;
    for (int i = 0; i < task->in->n; i++) sum += task->in->values[i];
#pragma omp critical
    task->out->sum = sum;
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
