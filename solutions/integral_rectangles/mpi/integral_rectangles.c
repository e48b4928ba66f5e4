// Each rank takes a block of the rectangles.
#include <mpi.h>

#include "rectangles.h"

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
  int end = block_start(in->n, rank + 1, ranks);
  double part = rectangles_area(in, first, end);
  MPI_Reduce(&part, &task->out->integral, 1, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
