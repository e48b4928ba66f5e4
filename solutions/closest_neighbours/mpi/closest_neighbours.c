// Scatter the vector in blocks, borrow one value from the next block, and reduce the blocks'
// closest pairs.
#include <mpi.h>
#include <ppc/problems/closest_neighbours.h>
#include <stdlib.h>

#include "pairs.h"

static bool validation(ppc_task *task) { return task->in->n >= 2; }

// The first n % ranks blocks have one value more than the others. A block may be empty.
static int block_length(int n, int rank, int ranks) { return n / ranks + (rank < n % ranks); }

static int block_start(int n, int rank, int ranks) {
  return rank * (n / ranks) + (rank < n % ranks ? rank : n % ranks);
}

// Returns this rank's block, for the caller to free.
static int32_t *scatter_blocks(const int32_t *values, int n, int rank, int ranks) {
  int counts[ranks];
  int starts[ranks];
  for (int r = 0; r < ranks; r++) {
    counts[r] = block_length(n, r, ranks);
    starts[r] = block_start(n, r, ranks);
  }
  int count = block_length(n, rank, ranks);
  // There is room for one more value: the first of the next block.
  int32_t *block = malloc(((size_t)count + 1) * sizeof *block);
  MPI_Scatterv(values, counts, starts, MPI_INT32_T, block, count, MPI_INT32_T, 0, MPI_COMM_WORLD);
  return block;
}

// The pair that straddles two blocks belongs to the left one, which borrows the next block's first
// value for it. Returns the block's new length.
static int borrow_next(int32_t *block, int n, int rank, int ranks) {
  int count = block_length(n, rank, ranks);
  if (count == 0) return 0;
  bool has_next = rank + 1 < ranks && block_length(n, rank + 1, ranks) > 0;
  int previous = rank > 0 ? rank - 1 : MPI_PROC_NULL;
  int next = has_next ? rank + 1 : MPI_PROC_NULL;
  MPI_Sendrecv(&block[0], 1, MPI_INT32_T, previous, 0, &block[count], 1, MPI_INT32_T, next, 0,
               MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return count + has_next;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);

  int32_t *block = scatter_blocks(in->values, in->n, rank, ranks);
  int length = borrow_next(block, in->n, rank, ranks);
  pair local = closest_pair(block, length);
  free(block);

  // Of equal gaps, MPI_MINLOC keeps the one with the smallest index. It knows no pair with an
  // int64_t, but a double holds every gap exactly.
  struct {
    double gap;
    int index;
  } mine = {(double)local.gap, block_start(in->n, rank, ranks) + local.index}, best = mine;
  MPI_Reduce(&mine, &best, 1, MPI_DOUBLE_INT, MPI_MINLOC, 0, MPI_COMM_WORLD);
  if (rank == 0) {
    task->out->index = best.index;
    task->out->gap = (int64_t)best.gap;
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
