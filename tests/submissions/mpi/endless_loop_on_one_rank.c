// The rank that spins is blamed, not those that wait.
// expect: timeout
// message: still running after
// message: Look for a loop that never ends
// message: waiting in MPI
// message: rank 1  mpi/endless_loop_on_one_rank.c:
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  for (volatile int i = my_rank(); i == 1;) continue;  // here
  int64_t mine = sum_of_my_block(task->in->values, task->in->n);
  MPI_Reduce(&mine, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
