// Only one thread reaches a barrier.
// expect: deadlock
// message: every thread waits
// message: waits at omp/barrier_for_some.c:
// message: Does every thread reach each barrier?
#include <omp.h>

#include "team.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int64_t sum = 0;
#pragma omp parallel reduction(+ : sum)
  {
    sum += sum_of_part(in, omp_get_thread_num(), omp_get_num_threads());
    if (omp_get_thread_num() == 1) {
#pragma omp barrier
    }
  }
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
