// parallel_for where parallel_reduce is needed.
// expect: race
// message: two threads use the same memory
// message: writes at tbb/shared_total.cpp:
// message: use tbb::parallel_reduce
#include <oneapi/tbb/parallel_for.h>

#include "team.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int64_t sum = 0;
  tbb::parallel_for(0, in->n, [&](int i) {
    sum += in->values[i];  // here
  });
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
