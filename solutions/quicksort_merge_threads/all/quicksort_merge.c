// One tree of merges: OpenMP tasks make its lower levels within a rank, and messages the upper.
#include <mpi.h>

#include "sorting.h"

static void sort_blocks(int32_t *values, int32_t *spare, int count, int blocks) {
  if (blocks == 1) {
    quicksort(values, count);
    return;
  }
  int half = blocks / 2;
  int split = block_start(count, half, blocks);
#pragma omp task
  sort_blocks(values, spare, split, half);
  sort_blocks(values + split, spare + split, count - split, blocks - half);
#pragma omp taskwait
  merge(values, spare, split, count);
}

// At steps 1, 2, 4 and so on, every second rank that is left hands its run to the one `step` below.
static void merge_ranks(int32_t *values, int32_t *spare, int count, int rank, int ranks) {
  for (int step = 1; step < ranks; step *= 2) {
    if (rank % (2 * step) != 0) {
      MPI_Send(values, count, MPI_INT32_T, rank - step, 0, MPI_COMM_WORLD);
      return;
    }
    if (rank + step >= ranks) continue;
    MPI_Status status;
    int more = 0;
    MPI_Probe(rank + step, 0, MPI_COMM_WORLD, &status);
    MPI_Get_count(&status, MPI_INT32_T, &more);
    MPI_Recv(values + count, more, MPI_INT32_T, rank + step, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    merge(values, spare, count, count + more);
    count += more;
  }
}

static bool run(ppc_task *task) {
  int n = task->in->n;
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
  // With room for the runs that this rank will receive.
  int32_t *values = rank == 0 ? task->out->values : new_values(n);
  int32_t *spare = new_values(n);
  int count = counts[rank];
  MPI_Scatterv(task->in->values, counts, starts, MPI_INT32_T, values, count, MPI_INT32_T, 0,
               MPI_COMM_WORLD);

#pragma omp parallel
#pragma omp single
  sort_blocks(values, spare, count, ppc_num_threads());
  merge_ranks(values, spare, count, rank, ranks);

  if (rank != 0) free(values);
  free(spare);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
