// Another technology's library.
// expect: forbidden_call
// message: oneTBB
#include <oneapi/tbb/parallel_for.h>

#include "team.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  tbb::parallel_for(0, 1, [&](int) { task->out->sum = sum_of_part(in, 0, 1); });  // here
  return true;
}

PPC_TASK(.validation = validation, .run = run);
