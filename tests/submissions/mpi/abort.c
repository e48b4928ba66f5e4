// Gives up.
// expect: crash
// message: MPI_Abort was called, with error code 0
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  MPI_Abort(WORLD, 0);  // here
  return true;
}

PPC_TASK(.validation = validation, .run = run);
