// Each rank sorts a block. Then, phase by phase, neighbours merge their blocks: the left one keeps
// the smaller half and the right one the larger. As many phases as there are ranks are enough only
// for blocks of one size, so the array is padded with INT32_MAX, which ends up past its end.
#include <mpi.h>
#include <ppc/problems/odd_even_sort.h>
#include <stdlib.h>
#include <string.h>

#include "transposition.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

// Both blocks have `size` values, so neither runs out before `size` have been taken.
static void keep_smaller(const int32_t *mine, const int32_t *theirs, int32_t *kept, int size) {
  for (int i = 0, j = 0; i + j < size;) {
    int32_t *next = &kept[i + j];
    *next = mine[i] <= theirs[j] ? mine[i++] : theirs[j++];
  }
}

static void keep_larger(const int32_t *mine, const int32_t *theirs, int32_t *kept, int size) {
  for (int i = size - 1, j = size - 1, next = size - 1; next >= 0; next--) {
    kept[next] = mine[i] >= theirs[j] ? mine[i--] : theirs[j--];
  }
}

static bool run(ppc_task *task) {
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int n = task->in->n;
  if (n == 0) return true;  // Every rank knows n, so all of them leave together.
  int size = (n + ranks - 1) / ranks;

  int32_t *padded = NULL;
  if (rank == 0) {
    padded = malloc((size_t)size * (size_t)ranks * sizeof *padded);
    for (int i = 0; i < size * ranks; i++) padded[i] = i < n ? task->in->values[i] : INT32_MAX;
  }
  int32_t *mine = malloc(3 * (size_t)size * sizeof *mine);
  int32_t *theirs = mine + size;
  int32_t *kept = theirs + size;
  MPI_Scatter(padded, size, MPI_INT32_T, mine, size, MPI_INT32_T, 0, MPI_COMM_WORLD);
  transposition_sort(mine, size);

  for (int phase = 0; phase < ranks; phase++) {
    int partner = (rank + phase) % 2 == 0 ? rank + 1 : rank - 1;
    if (partner < 0 || partner >= ranks) continue;
    // With MPI_Send on both sides, each would wait for the other to receive.
    MPI_Sendrecv(mine, size, MPI_INT32_T, partner, 0, theirs, size, MPI_INT32_T, partner, 0,
                 MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    if (rank < partner) {
      keep_smaller(mine, theirs, kept, size);
    } else {
      keep_larger(mine, theirs, kept, size);
    }
    memcpy(mine, kept, (size_t)size * sizeof *mine);
  }

  MPI_Gather(mine, size, MPI_INT32_T, padded, size, MPI_INT32_T, 0, MPI_COMM_WORLD);
  if (padded) memcpy(task->out->values, padded, (size_t)n * sizeof *padded);
  free(mine);
  free(padded);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
