// Scatter both vectors in the same blocks, and add the dot products of the blocks.
#include <mpi.h>
#include <ppc/problems/dot_product.h>
#include <stdlib.h>

#include "dot.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

// The first n % ranks blocks have one value more than the others. A block may be empty.
static int block_length(int n, int rank, int ranks) { return n / ranks + (rank < n % ranks); }

// Returns this rank's block, for the caller to free.
static double *scatter_blocks(const double *values, int n, int rank, int ranks) {
  int counts[ranks];
  int starts[ranks];
  for (int r = 0, start = 0; r < ranks; start += counts[r++]) {
    counts[r] = block_length(n, r, ranks);
    starts[r] = start;
  }
  int count = block_length(n, rank, ranks);
  // One spare value keeps malloc from being asked for 0 bytes.
  double *block = malloc(((size_t)count + 1) * sizeof *block);
  MPI_Scatterv(values, counts, starts, MPI_DOUBLE, block, count, MPI_DOUBLE, 0, MPI_COMM_WORLD);
  return block;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);

  double *a = scatter_blocks(in->a, in->n, rank, ranks);
  double *b = scatter_blocks(in->b, in->n, rank, ranks);
  double partial = dot(a, b, block_length(in->n, rank, ranks));
  free(a);
  free(b);
  MPI_Reduce(&partial, &task->out->product, 1, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
