// The root polls for a sum from itself too.
// expect: deadlock
// message: polls in a loop that nothing else can end
// options: --ranks 2
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int64_t sum = sum_of_my_block(task->in->values, task->in->n);
  if (my_rank() > 0) MPI_Send(&sum, 1, MPI_INT64_T, 0, 0, WORLD);
  task->out->sum = sum;
  for (int left = my_rank() == 0 ? world_size() : 0, arrived = 0; left > 0; left -= arrived) {
    MPI_Iprobe(MPI_ANY_SOURCE, 0, WORLD, &arrived, MPI_STATUS_IGNORE);  // here
    if (arrived) MPI_Recv(&sum, 1, MPI_INT64_T, MPI_ANY_SOURCE, 0, WORLD, MPI_STATUS_IGNORE);
    if (arrived) task->out->sum += sum;
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
