// Sends in one stage and receives in the next, from any rank.
// expect: passed
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static int64_t own_sum;

static bool send_early(ppc_task *task) {
  own_sum = sum_of_my_block(task->in->values, task->in->n);
  if (my_rank() > 0) MPI_Send(&own_sum, 1, MPI_INT64_T, 0, 0, WORLD);
  return true;
}

static bool run(ppc_task *task) {
  task->out->sum = own_sum;
  for (int i = 1; my_rank() == 0 && i < world_size(); i++) {
    int64_t sum = 0;
    MPI_Recv(&sum, 1, MPI_INT64_T, MPI_ANY_SOURCE, 0, WORLD, MPI_STATUS_IGNORE);
    task->out->sum += sum;
  }
  return true;
}

PPC_TASK(.validation = validation, .pre_processing = send_early, .run = run);
