// Never frees what it makes.
// expect: warning leak
// message: the communicator made here is never freed
// message: Call MPI_Comm_free
// options: --ranks 1,3
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  MPI_Comm copy;
  MPI_Comm_dup(WORLD, &copy);  // here
  int64_t sum = sum_of_my_block(task->in->values, task->in->n);
  MPI_Reduce(&sum, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, copy);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
