// Is wrong in one order of arrival of the six, and only for one input.
// expect: wrong_result
// message: MPI_Recv took rank 2, then 3
// options: --ranks 4
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int64_t sum = sum_of_my_block(task->in->values, task->in->n);
  if (my_rank() > 0) MPI_Send(&sum, 1, MPI_INT64_T, 0, 0, WORLD);
  task->out->sum = sum;
  int order = 0;
  for (int i = 1; my_rank() == 0 && i < world_size(); i++) {
    MPI_Status status;
    MPI_Recv(&sum, 1, MPI_INT64_T, MPI_ANY_SOURCE, 0, WORLD, &status);
    task->out->sum += sum;
    order = 10 * order + status.MPI_SOURCE;
  }
  task->out->sum += order == 231 && task->in->n == 0;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
