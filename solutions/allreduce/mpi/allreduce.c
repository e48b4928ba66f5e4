// Recursive doubling. In each round, ranks that differ in one bit exchange what they have combined
// so far. That needs a power of two, the core; each rank beyond it works through a partner inside.
#include <mpi.h>
#include <ppc/problems/allreduce.h>
#include <stdlib.h>
#include <string.h>

#include "arguments.h"
#include "kernels/combine.h"

static bool validation(ppc_task *task) { return is_valid(task->in); }

static void work_in_core(const ppc_input *in, int rank, int core, void *total) {
  MPI_Datatype type = ppc_mpi_type(in->type);
  void *part = malloc(portion_bytes(in) + 1);
  memcpy(total, in->send, portion_bytes(in));
  int outsider = rank + core;
  if (outsider < in->ranks) {
    MPI_Recv(part, in->count, type, outsider, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    combine(in, total, part);
  }
  for (int bit = 1; bit < core; bit *= 2) {
    // If both partners called MPI_Send first, each could wait for the other.
    int partner = rank ^ bit;
    MPI_Sendrecv(total, in->count, type, partner, 0, part, in->count, type, partner, 0,
                 MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    combine(in, total, part);
  }
  if (outsider < in->ranks) MPI_Send(total, in->count, type, outsider, 0, MPI_COMM_WORLD);
  free(part);
}

static void work_through(const ppc_input *in, int partner, void *total) {
  MPI_Datatype type = ppc_mpi_type(in->type);
  MPI_Send(in->send, in->count, type, partner, 0, MPI_COMM_WORLD);
  MPI_Recv(total, in->count, type, partner, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  int core = 1;
  while (2 * core <= in->ranks) core *= 2;
  if (rank < core) {
    work_in_core(in, rank, core, task->out->recv);
  } else {
    work_through(in, rank - core, task->out->recv);
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
