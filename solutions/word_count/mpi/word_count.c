// A word belongs to the block in which it starts, however far it goes on. So each rank gets a block
// and the byte before it, and counts the starts.
#include <mpi.h>
#include <ppc/problems/word_count.h>
#include <stdlib.h>

#include "words.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

// Blocks differ in length by at most one byte, and may be empty.
static int block_start(int n, int rank, int ranks) { return (int)((int64_t)n * rank / ranks); }

// Gives each rank the byte before its block. The root has the whole text, so an empty block in
// between needs no care.
static char scatter_previous(const char *text, const int *starts, int rank, int ranks) {
  char previous[ranks];
  for (int r = 0; rank == 0 && r < ranks; r++) {
    previous[r] = BEFORE_TEXT;
    if (starts[r] > 0) previous[r] = text[starts[r] - 1];
  }
  char own = 0;
  MPI_Scatter(previous, 1, MPI_CHAR, &own, 1, MPI_CHAR, 0, MPI_COMM_WORLD);
  return own;
}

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
  char previous = scatter_previous(in->text, starts, rank, ranks);
  int found = count_word_starts(block, length, previous);
  MPI_Reduce(&found, &task->out->count, 1, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD);
  free(block);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
