// The shape does not matter to the minimum, so the matrix is divided as one long vector. That
// keeps every rank busy even when there are few rows.
#include <mpi.h>
#include <ppc/problems/matrix_min.h>
#include <stdlib.h>

#include "min.h"

static bool validation(ppc_task *task) { return task->in->rows >= 1 && task->in->columns >= 1; }

// The first n % ranks blocks have one value more than the others. A block may be empty.
static int block_length(int n, int rank, int ranks) { return n / ranks + (rank < n % ranks); }

// Returns this rank's block, for the caller to free.
static int32_t *scatter_blocks(const int32_t *values, int n, int rank, int ranks) {
  int counts[ranks];
  int starts[ranks];
  for (int r = 0, start = 0; r < ranks; start += counts[r++]) {
    counts[r] = block_length(n, r, ranks);
    starts[r] = start;
  }
  int count = block_length(n, rank, ranks);
  // One spare value keeps malloc from being asked for 0 bytes.
  int32_t *block = malloc(((size_t)count + 1) * sizeof *block);
  MPI_Scatterv(values, counts, starts, MPI_INT32_T, block, count, MPI_INT32_T, 0, MPI_COMM_WORLD);
  return block;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);

  int cells = in->rows * in->columns;
  int32_t *block = scatter_blocks(in->values, cells, rank, ranks);
  int32_t partial = min_of(block, block_length(cells, rank, ranks));
  free(block);
  MPI_Reduce(&partial, &task->out->min, 1, MPI_INT32_T, MPI_MIN, 0, MPI_COMM_WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
