// No thread is used.
// expect: not_parallel
// message: one thread in each rank does all the work
// message: No second thread was started
// options: --ranks 2
#include "team.h"
#include "world.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int count = 0;
  int32_t *block = scatter_blocks(in->values, in->n, &count);
  int64_t sum = 0;
  for (int i = 0; i < count; i++) sum += block[i];
  free(block);
  MPI_Reduce(&sum, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
