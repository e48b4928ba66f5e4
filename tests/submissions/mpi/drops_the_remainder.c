// Fails when n is no multiple of the rank count.
// expect: wrong_result
// message: Wrong result in task->out->sum on rank 0
// message: 7       0  <--
// message: Input: n = 1
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int64_t mine = sum_of_my_block(task->in->values, task->in->n - task->in->n % world_size());
  MPI_Reduce(&mine, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
