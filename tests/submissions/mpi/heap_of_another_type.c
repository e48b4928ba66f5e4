// Reduces a 64-bit sum on the heap as a double.
// expect: type_mismatch
// message: `sum` holds int64_t, but MPI_Allreduce takes it as MPI_DOUBLE
// options: --ranks 2
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int64_t *sum = malloc(sizeof *sum);
  *sum = sum_of_my_block(task->in->values, task->in->n);
  MPI_Allreduce(MPI_IN_PLACE, sum, 1, MPI_DOUBLE, MPI_SUM, WORLD);  // here
  task->out->sum = *sum;
  free(sum);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
