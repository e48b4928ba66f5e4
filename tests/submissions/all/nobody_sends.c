// The monitor sees a hybrid task too.
// expect: deadlock
// message: MPI_Recv from rank 1, tag 0
// message: Rank 1 has finished without sending this message to rank 0
// options: --ranks 2
#include "team.h"
#include "world.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int count = 0;
  int32_t *block = scatter_blocks(in->values, in->n, &count);
  int64_t sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < count; i++) sum += block[i];
  free(block);
  task->out->sum = sum;
  if (my_rank() == 0 && world_size() > 1)
    MPI_Recv(&sum, 1, MPI_INT64_T, 1, 0, WORLD, MPI_STATUS_IGNORE);  // here
  return true;
}

PPC_TASK(.validation = validation, .run = run);
