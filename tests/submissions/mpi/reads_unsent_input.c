// Reads the array on every rank.
// expect: crash
// message: a NULL pointer was used
// message: on the root only, which is rank 0 here
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int64_t mine = 0;
  for (int i = my_rank(); i < task->in->n; i += world_size()) {
    mine += task->in->values[i];  // here
  }
  MPI_Reduce(&mine, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
