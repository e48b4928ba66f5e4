#include <mpi.h>
#include <string.h>

#include "portion.h"

enum { PORTION_TAG = 0 };

// Every rank has the scalars, so every rank gives the same answer.
static bool validation(ppc_task *task) { return scatter_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  MPI_Datatype type = ppc_mpi_type(in->type);
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);

  if (rank != in->root) {
    MPI_Recv(task->out->recv, in->count, type, in->root, PORTION_TAG, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
    return true;
  }

  // A blocking send to oneself can wait for ever, so the root copies its own portion.
  memcpy(task->out->recv, portion_of(in, rank), portion_bytes(in));
  for (int other = 0; other < in->ranks; other++) {
    if (other == rank) continue;
    MPI_Send(portion_of(in, other), in->count, type, other, PORTION_TAG, MPI_COMM_WORLD);
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
