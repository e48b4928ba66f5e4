// The buffer is too small for what the call says.
// expect: memory
// message: MPI_Recv writes 32 bytes, but its buffer has room for 8
// options: --ranks 2
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int *few = calloc(2, sizeof *few);
  int many[8] = {0};
  if (my_rank() == 1) MPI_Send(many, 8, MPI_INT, 0, 0, WORLD);
  if (my_rank() == 0) MPI_Recv(few, 8, MPI_INT, 1, 0, WORLD, MPI_STATUS_IGNORE);  // here
  free(few);
  int64_t mine = sum_of_my_block(task->in->values, task->in->n);
  MPI_Reduce(&mine, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
