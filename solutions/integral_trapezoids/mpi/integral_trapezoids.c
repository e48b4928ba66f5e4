// Each rank takes a block of the trapezoids. A node between two blocks counts half in each.
#include <mpi.h>

#include "trapezoids.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

// Blocks differ in size by at most one, and may be empty. The product needs 64 bits.
static int block_start(int count, int rank, int ranks) {
  return (int)((int64_t)count * rank / ranks);
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);

  int first = block_start(in->n, rank, ranks);
  int last = block_start(in->n, rank + 1, ranks);
  double part = trapezoids_area(in, first, last);
  MPI_Reduce(&part, &task->out->integral, 1, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
