// The library's own broadcast.
#include <mpi.h>
#include <ppc/problems/broadcast.h>
#include <string.h>

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  if (in->send) memcpy(task->out->recv, in->send, (size_t)in->count * ppc_type_size(in->type));
  MPI_Bcast(task->out->recv, in->count, ppc_mpi_type(in->type), in->root, MPI_COMM_WORLD);
  return true;
}

PPC_TASK(.run = run);
