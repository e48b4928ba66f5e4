// Every rank sends, and then receives.
// expect: deadlock
// message: Rank 0 waits for rank 1 to receive
// message: A send may wait until its message is received
// message: use MPI_Sendrecv
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int64_t sum = sum_of_my_block(task->in->values, task->in->n);
  task->out->sum = sum;
  for (int step = 1, size = world_size(); step < size; step++) {
    MPI_Send(&sum, 1, MPI_INT64_T, (my_rank() + 1) % size, 0, WORLD);  // here
    MPI_Recv(&sum, 1, MPI_INT64_T, (my_rank() + size - 1) % size, 0, WORLD, MPI_STATUS_IGNORE);
    task->out->sum += sum;
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
