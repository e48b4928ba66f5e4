// The library's own allreduce.
#include <mpi.h>
#include <ppc/problems/allreduce.h>

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  const MPI_Op ops[] = {[PPC_SUM] = MPI_SUM, [PPC_MIN] = MPI_MIN, [PPC_MAX] = MPI_MAX};
  MPI_Allreduce(in->send, task->out->recv, in->count, ppc_mpi_type(in->type), ops[in->op],
                MPI_COMM_WORLD);
  return true;
}

PPC_TASK(.run = run);
