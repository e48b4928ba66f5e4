// Each rank gets a block of the points, and its POSIX threads scan a part each. Rank 0 scans the
// corners that they all found.
#include <mpi.h>
#include <pthread.h>

#include "block_scans.h"

typedef struct {
  point_list block;
  int index;
  int count;
  point_list corners;
} part;

static void *scan_part(void *argument) {
  part *own = argument;
  own->corners = scan_block(own->block.points, own->block.count, own->index, own->count);
  return NULL;
}

static point_list scan_with_threads(point_list block) {
  int count = ppc_num_threads();
  pthread_t threads[count];
  part parts[count];
  for (int t = 0; t < count; t++) {
    parts[t] = (part){.block = block, .index = t, .count = count};
    if (t > 0 && pthread_create(&threads[t], NULL, scan_part, &parts[t]) != 0) abort();
  }
  scan_part(&parts[0]);  // The caller is one of the threads.
  point_list found = {new_points(block.count), 0};
  for (int t = 0; t < count; t++) {
    if (t > 0) pthread_join(threads[t], NULL);  // Only now may its corners be read.
    append(&found, parts[t].corners.points, parts[t].corners.count);
    free(parts[t].corners.points);
  }
  return found;
}

// Whole points are divided, and each travels as two values.
static point_list scatter(const ppc_input *in, int rank, int ranks) {
  int counts[ranks];
  int starts[ranks];
  for (int r = 0; r < ranks; r++) {
    starts[r] = 2 * block_start(in->n, r, ranks);
    counts[r] = 2 * block_start(in->n, r + 1, ranks) - starts[r];
  }
  point_list block = {new_points(counts[rank] / 2), counts[rank] / 2};
  MPI_Scatterv(in->points, counts, starts, MPI_INT32_T, block.points, counts[rank], MPI_INT32_T, 0,
               MPI_COMM_WORLD);
  return block;
}

// Only a rank itself knows how many corners it has, so the counts go first.
static point_list gather(point_list corners, int rank, int ranks) {
  int counts[ranks];
  int starts[ranks];
  int values = 2 * corners.count;
  MPI_Gather(&values, 1, MPI_INT, counts, 1, MPI_INT, 0, MPI_COMM_WORLD);
  int total = 0;
  for (int r = 0; rank == 0 && r < ranks; total += counts[r++]) starts[r] = total;
  point_list all = {new_points(total / 2), total / 2};
  MPI_Gatherv(corners.points, values, MPI_INT32_T, all.points, counts, starts, MPI_INT32_T, 0,
              MPI_COMM_WORLD);
  return all;
}

static bool run(ppc_task *task) {
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  point_list block = scatter(task->in, rank, ranks);
  point_list corners = scan_with_threads(block);
  point_list candidates = gather(corners, rank, ranks);
  if (rank == 0) scan_last(task, candidates.points, candidates.count);
  free(block.points);
  free(corners.points);
  free(candidates.points);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
