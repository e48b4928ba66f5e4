// One message, as if every two ranks were neighbours.
#include <mpi.h>
#include <ppc/families/delivery.h>
#include <ppc/fields.h>
#include <string.h>

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  if (rank == in->root && rank == in->destination) {
    memcpy(task->out->recv, in->send, (size_t)in->count * sizeof *in->send);
  } else if (rank == in->root) {
    MPI_Send(in->send, in->count, MPI_INT, in->destination, 0, MPI_COMM_WORLD);
  } else if (rank == in->destination) {
    MPI_Recv(task->out->recv, in->count, MPI_INT, in->root, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  }
  return true;
}

PPC_TASK(.run = run);
