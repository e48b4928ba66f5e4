// The library's own gather.
#include <mpi.h>
#include <ppc/problems/gather.h>

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  MPI_Datatype type = ppc_mpi_type(in->type);
  MPI_Gather(in->send, in->count, type, task->out->recv, in->count, type, in->root, MPI_COMM_WORLD);
  return true;
}

PPC_TASK(.run = run);
