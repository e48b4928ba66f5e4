// Scatter the positions that both strings have, count the mismatches of each block, and add up the
// counts. The rest of the longer string need not be sent.
#include <mpi.h>
#include <stdlib.h>

#include "mismatches.h"

static bool validation(ppc_task *task) { return lengths_are_valid(task->in); }

// Blocks differ in length by at most one byte, and may be empty.
static int block_start(int n, int rank, int ranks) { return (int)((int64_t)n * rank / ranks); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int n = shorter_length(in);
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int counts[ranks];
  int starts[ranks];
  for (int r = 0; r < ranks; r++) {
    starts[r] = block_start(n, r, ranks);
    counts[r] = block_start(n, r + 1, ranks) - starts[r];
  }

  int start = block_start(n, rank, ranks);
  int length = block_start(n, rank + 1, ranks) - start;
  char *a = malloc((size_t)length + 1);
  char *b = malloc((size_t)length + 1);
  MPI_Scatterv(in->a, counts, starts, MPI_CHAR, a, length, MPI_CHAR, 0, MPI_COMM_WORLD);
  MPI_Scatterv(in->b, counts, starts, MPI_CHAR, b, length, MPI_CHAR, 0, MPI_COMM_WORLD);

  int found = count_mismatches(a, b, length);
  MPI_Reduce(&found, &task->out->count, 1, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD);
  if (rank == 0) task->out->count += extra_bytes(in);
  free(a);
  free(b);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
