// Only the root reports success.
// expect: stage_failed
// message: run returned false on a valid input
// message: Every rank must return true
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int64_t mine = sum_of_my_block(task->in->values, task->in->n);
  MPI_Reduce(&mine, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  if (my_rank() != 0) return false;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
