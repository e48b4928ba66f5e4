// Scatter the text in blocks, count the symbol in each, and add up the counts.
#include <mpi.h>
#include <ppc/problems/char_frequency.h>
#include <stdlib.h>

#include "occurrences.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

// Blocks differ in length by at most one byte, and may be empty.
static int block_start(int n, int rank, int ranks) { return (int)((int64_t)n * rank / ranks); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int counts[ranks];
  int starts[ranks];
  for (int r = 0; r < ranks; r++) {
    starts[r] = block_start(in->n, r, ranks);
    counts[r] = block_start(in->n, r + 1, ranks) - starts[r];
  }

  int length = block_start(in->n, rank + 1, ranks) - block_start(in->n, rank, ranks);
  char *block = malloc((size_t)length + 1);
  MPI_Scatterv(in->text, counts, starts, MPI_CHAR, block, length, MPI_CHAR, 0, MPI_COMM_WORLD);
  int found = count_occurrences(block, length, in->symbol);
  MPI_Reduce(&found, &task->out->count, 1, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD);
  free(block);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
