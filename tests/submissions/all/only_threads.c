// Rank 0 keeps all the work.
// expect: not_parallel
// message: ranks 1-2 contribute nothing
// message: Give each rank a part of the input
#include "team.h"
#include "world.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  if (my_rank() != 0) return true;
  int64_t sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < in->n; i++) sum += in->values[i];
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
