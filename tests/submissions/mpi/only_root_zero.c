// Takes rank 0 for the root.
// expect: crash
// message: which is rank 1 here
#include <ppc/problems/scatter.h>
#include <string.h>

#include "world.h"

static bool validation(ppc_task *task) {
  return task->in->count >= 0 && task->in->root >= 0 && task->in->root < task->in->ranks;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  size_t bytes = (size_t)in->count * ppc_type_size(in->type);
  if (my_rank() != 0) {
    MPI_Recv(task->out->recv, (int)bytes, MPI_BYTE, 0, 0, WORLD, MPI_STATUS_IGNORE);
    return true;
  }
  memcpy(task->out->recv, in->send, bytes);  // here
  for (int rank = 1; rank < in->ranks; rank++) {
    MPI_Send((const char *)in->send + rank * bytes, (int)bytes, MPI_BYTE, rank, 0, WORLD);
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
