// Right on every valid input, but refuses no other.
// expect: validation
// message: .validation = validation
// options: --ranks 2
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool run(ppc_task *task) {
  int64_t sum = sum_of_my_block(task->in->values, task->in->n);
  MPI_Reduce(&sum, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  return true;
}

PPC_TASK(.validation = nullptr, .run = run);
