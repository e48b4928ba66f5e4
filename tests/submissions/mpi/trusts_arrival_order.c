// Takes the first sum to arrive for rank 1's.
// expect: wrong_result
// message: Messages arrived in an order that
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int64_t sum = sum_of_my_block(task->in->values, task->in->n);
  int64_t weighted = sum * (my_rank() + 1);
  if (my_rank() > 0) MPI_Send(&weighted, 1, MPI_INT64_T, 0, 0, WORLD);
  for (int from = 1; my_rank() == 0 && from < world_size(); from++) {
    MPI_Recv(&weighted, 1, MPI_INT64_T, MPI_ANY_SOURCE, 0, WORLD, MPI_STATUS_IGNORE);
    sum += weighted / (from + 1);
  }
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
