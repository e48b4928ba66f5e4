// Works only because the upper half is zero.
// expect: type_mismatch
// message: `n` holds size_t, but MPI_Bcast takes it as MPI_INT
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  size_t n = task->in->n;
  MPI_Bcast(&n, 1, MPI_INT, 0, WORLD);  // here
  int64_t sum = sum_of_my_block(task->in->values, (int)n);
  MPI_Reduce(&sum, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
