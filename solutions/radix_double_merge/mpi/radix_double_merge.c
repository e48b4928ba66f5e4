// Each rank sorts a block. The sorted runs then merge in pairs up a binary tree: at steps 1, 2, 4
// and so on, every second rank that is left hands its run to the one `step` below, and retires.
#include <mpi.h>
#include <ppc/problems/radix_double_merge.h>
#include <stdlib.h>
#include <string.h>

#include "radix_sort.h"

typedef struct {
  double *values;
  int count;
} sequence;

static bool validation(ppc_task *task) { return task->in->n >= 0; }

// One value more, since malloc(0) may return NULL.
static sequence new_sequence(int count) {
  return (sequence){malloc(((size_t)count + 1) * sizeof(double)), count};
}

static sequence scatter(const ppc_input *in, int rank, int ranks) {
  int counts[ranks];
  int starts[ranks];
  for (int r = 0, start = 0; r < ranks; start += counts[r++]) {
    counts[r] = in->n / ranks + (r < in->n % ranks);
    starts[r] = start;
  }
  sequence block = new_sequence(counts[rank]);
  MPI_Scatterv(in->values, counts, starts, MPI_DOUBLE, block.values, block.count, MPI_DOUBLE, 0,
               MPI_COMM_WORLD);
  return block;
}

// The message itself tells how long the run is.
static sequence receive(int source) {
  MPI_Status status;
  int count = 0;
  MPI_Probe(source, 0, MPI_COMM_WORLD, &status);
  MPI_Get_count(&status, MPI_DOUBLE, &count);
  sequence received = new_sequence(count);
  MPI_Recv(received.values, count, MPI_DOUBLE, source, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return received;
}

// Frees both runs.
static sequence merge(sequence a, sequence b) {
  sequence merged = new_sequence(a.count + b.count);
  double *next = merged.values;
  int i = 0;
  int j = 0;
  while (i < a.count && j < b.count) {
    *next++ = a.values[i] <= b.values[j] ? a.values[i++] : b.values[j++];
  }
  while (i < a.count) *next++ = a.values[i++];
  while (j < b.count) *next++ = b.values[j++];
  free(a.values);
  free(b.values);
  return merged;
}

static bool run(ppc_task *task) {
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  sequence mine = scatter(task->in, rank, ranks);
  radix_sort(mine.values, mine.count);

  for (int step = 1; step < ranks; step *= 2) {
    if (rank % (2 * step) != 0) {
      MPI_Send(mine.values, mine.count, MPI_DOUBLE, rank - step, 0, MPI_COMM_WORLD);
      break;
    }
    if (rank + step < ranks) mine = merge(mine, receive(rank + step));
  }

  if (rank == 0) memcpy(task->out->values, mine.values, (size_t)mine.count * sizeof(double));
  free(mine.values);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
