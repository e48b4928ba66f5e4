// A binomial tree. Number the ranks from the root, so that the root is node 0. When the nodes below
// `step` have the data, each sends it `step` nodes further, which doubles their number.
#include <mpi.h>
#include <string.h>

#include "arguments.h"

static bool validation(ppc_task *task) { return is_valid(task->in); }

static int rank_of(const ppc_input *in, int node) { return (node + in->root) % in->ranks; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  MPI_Datatype type = ppc_mpi_type(in->type);
  void *data = task->out->recv;
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  int node = (rank - in->root + in->ranks) % in->ranks;

  if (node == 0) memcpy(data, in->send, portion_bytes(in));
  for (int step = 1; step < in->ranks; step *= 2) {
    if (node < step && node + step < in->ranks) {
      MPI_Send(data, in->count, type, rank_of(in, node + step), 0, MPI_COMM_WORLD);
    } else if (node >= step && node < 2 * step) {
      MPI_Recv(data, in->count, type, rank_of(in, node - step), 0, MPI_COMM_WORLD,
               MPI_STATUS_IGNORE);
    }
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
