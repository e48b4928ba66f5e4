// The grain is the whole range.
// expect: not_parallel
// message: one thread does all the work
#include <oneapi/tbb/parallel_for.h>

#include "team.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  task->out->sum = 0;
  tbb::parallel_for(tbb::blocked_range<int>(0, in->n, in->n + 1),
                    [&](const tbb::blocked_range<int> &range) {
                      task->out->sum = sum_between(in, range.begin(), range.end());
                    });
  return true;
}

PPC_TASK(.validation = validation, .run = run);
