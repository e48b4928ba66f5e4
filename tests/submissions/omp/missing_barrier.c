// The parts are read before all are written.
// expect: race
// message: two threads use the same memory
// message: another reads at omp/missing_barrier.c:
// message: a barrier between
#include <omp.h>

#include "team.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int64_t parts[MOST_THREADS] = {0};
  int64_t sum = 0;
#pragma omp parallel
  {
    int own = omp_get_thread_num();
    parts[own] = sum_of_part(in, own, omp_get_num_threads());  // here
#pragma omp master
    for (int i = 0; i < omp_get_num_threads(); i++) sum += parts[i];
  }
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
