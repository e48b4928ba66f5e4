// Each rank sorts a block, and the blocks pass through Batcher's odd-even merge network. At each
// comparator two ranks exchange blocks: the lower keeps the smaller half, the higher the larger.
// That sorts only blocks of one size, so the array is padded with INFINITY, which ends up last.
#include <math.h>
#include <mpi.h>
#include <ppc/problems/radix_double_batcher.h>
#include <stdlib.h>
#include <string.h>

#include "radix_sort.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

// The network merges sorted groups of `group` ranks in pairs. It first compares the ranks that are
// `group` apart, and then, at each halved distance, the inner ranks. A rank that sits out gets -1.
static int partner_of(int rank, int group, int distance) {
  if (distance == group) return rank ^ group;
  int position = rank % (2 * group);
  if (position < distance || position >= 2 * group - distance) return -1;
  return position / distance % 2 == 1 ? rank + distance : rank - distance;
}

// Both blocks have `size` values, so neither runs out before `size` have been taken. On a tie each
// rank takes its own value, so that between them they keep every -0.0 and every 0.0.
static void keep_smaller(const double *mine, const double *theirs, double *kept, int size) {
  for (int i = 0, j = 0, next = 0; next < size; next++) {
    kept[next] = mine[i] <= theirs[j] ? mine[i++] : theirs[j++];
  }
}

static void keep_larger(const double *mine, const double *theirs, double *kept, int size) {
  for (int i = size - 1, j = size - 1, next = size - 1; next >= 0; next--) {
    kept[next] = mine[i] >= theirs[j] ? mine[i--] : theirs[j--];
  }
}

static void merge_blocks(double *mine, int size, int rank, int ranks) {
  double *theirs = malloc(2 * (size_t)size * sizeof *theirs);
  double *kept = theirs + size;
  for (int group = 1; group < ranks; group *= 2) {
    for (int distance = group; distance > 0; distance /= 2) {
      int partner = partner_of(rank, group, distance);
      // A rank past the last would hold only padding, and an exchange with it would change nothing.
      if (partner < 0 || partner >= ranks) continue;
      MPI_Sendrecv(mine, size, MPI_DOUBLE, partner, 0, theirs, size, MPI_DOUBLE, partner, 0,
                   MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      if (rank < partner) {
        keep_smaller(mine, theirs, kept, size);
      } else {
        keep_larger(mine, theirs, kept, size);
      }
      memcpy(mine, kept, (size_t)size * sizeof *mine);
    }
  }
  free(theirs);
}

static double *pad(const ppc_input *in, int length) {
  double *padded = malloc((size_t)length * sizeof *padded);
  memcpy(padded, in->values, (size_t)in->n * sizeof *padded);
  for (int i = in->n; i < length; i++) padded[i] = INFINITY;
  return padded;
}

static bool run(ppc_task *task) {
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int n = task->in->n;
  if (n == 0) return true;  // Every rank knows n, so all of them leave together.
  int size = (n + ranks - 1) / ranks;

  double *padded = rank == 0 ? pad(task->in, size * ranks) : NULL;
  double *mine = malloc((size_t)size * sizeof *mine);
  MPI_Scatter(padded, size, MPI_DOUBLE, mine, size, MPI_DOUBLE, 0, MPI_COMM_WORLD);
  radix_sort(mine, size);
  merge_blocks(mine, size, rank, ranks);
  MPI_Gather(mine, size, MPI_DOUBLE, padded, size, MPI_DOUBLE, 0, MPI_COMM_WORLD);

  if (rank == 0) memcpy(task->out->values, padded, (size_t)n * sizeof *padded);
  free(mine);
  free(padded);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
