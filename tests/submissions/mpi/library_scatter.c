// Uses the call that it should write.
// expect: forbidden_call
// message: MPI_Scatter
#include <ppc/problems/scatter.h>

#include "world.h"

static bool validation(ppc_task *task) {
  return task->in->count >= 0 && task->in->root >= 0 && task->in->root < task->in->ranks;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  MPI_Datatype type = ppc_mpi_type(in->type);
  MPI_Scatter(in->send, in->count, type, task->out->recv, in->count, type, in->root,  // here
              WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
