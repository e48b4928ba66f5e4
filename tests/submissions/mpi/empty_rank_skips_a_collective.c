// A rank without values returns early.
// expect: deadlock
// message: MPI_Reduce waits for rank 1
// message: Every rank of the communicator must call it, even one
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int64_t sum = sum_of_my_block(task->in->values, task->in->n);
  if (my_rank() > 0 && my_rank() >= task->in->n) return true;
  MPI_Reduce(&sum, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);  // here
  return true;
}

PPC_TASK(.validation = validation, .run = run);
