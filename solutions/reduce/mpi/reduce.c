// A binomial tree. Number the ranks from the root, so that the root is node 0. In each round, every
// second node that is left sends what it has combined so far to the one before it, and is done.
#include <mpi.h>
#include <ppc/problems/reduce.h>
#include <stdlib.h>
#include <string.h>

#include "arguments.h"
#include "kernels/combine.h"

static bool validation(ppc_task *task) { return is_valid(task->in); }

static int rank_of(const ppc_input *in, int node) { return (node + in->root) % in->ranks; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  MPI_Datatype type = ppc_mpi_type(in->type);
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  int node = (rank - in->root + in->ranks) % in->ranks;

  // Every rank has a `recv`, and the root's ends as the result.
  void *total = memcpy(task->out->recv, in->send, portion_bytes(in));
  void *part = malloc(portion_bytes(in) + 1);
  for (int step = 1; step < in->ranks; step *= 2) {
    if (node & step) {
      MPI_Send(total, in->count, type, rank_of(in, node - step), 0, MPI_COMM_WORLD);
      break;
    }
    if (node + step >= in->ranks) continue;
    MPI_Recv(part, in->count, type, rank_of(in, node + step), 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    combine(in, total, part);
  }
  free(part);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
