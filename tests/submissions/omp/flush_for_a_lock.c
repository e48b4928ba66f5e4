// A flush keeps no other thread out.
// expect: race
// message: reduction clause
// options: --threads 4
#include <omp.h>

#include "team.h"

static bool run(ppc_task *task) {
  int64_t sum = 0;
#pragma omp parallel
  {
    int64_t own = sum_of_part(task->in, omp_get_thread_num(), omp_get_num_threads());
#pragma omp flush
    sum += own;  // here
#pragma omp flush
  }
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
