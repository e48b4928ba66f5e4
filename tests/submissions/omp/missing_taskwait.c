// A task's result is read at once.
// expect: race
// message: two threads use the same memory
// message: reads at omp/missing_taskwait.c:
// message: or a taskwait
// options: --threads 2-4
#include "team.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int64_t low = 0;
#pragma omp parallel
#pragma omp single
  {
#pragma omp task shared(low)
    low = sum_of_part(in, 0, 2);  // here
    int64_t high = sum_of_part(in, 1, 2);
    task->out->sum = low + high;
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
