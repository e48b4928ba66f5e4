// Keeps a part of its last answer, on three ranks only.
// expect: wrong_result
// message: something is left over from an earlier one
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  static int64_t last;
  int64_t sum = sum_of_my_block(task->in->values, task->in->n);
  if (world_size() == 3) sum += last;
  last = sum;
  MPI_Reduce(&sum, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
