// Ranks disagree, since only the root has the array.
// expect: validation
// message: Validation returned false on rank 1, but this input is valid
// message: Every rank must give the same answer
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0 && task->in->values; }

static bool run(ppc_task *task) {
  int64_t mine = sum_of_my_block(task->in->values, task->in->n);
  MPI_Reduce(&mine, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
