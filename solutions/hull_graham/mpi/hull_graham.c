// A corner of the whole hull is a corner of its block's hull. So each rank finds the hull of a
// block, and rank 0 finds the hull of the few corners that they send it.
#include <mpi.h>

#include "graham_scan.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

// Lays the ranks' values out one after another, and returns how many there are in all.
static int locate(const int *counts, int ranks, int *starts) {
  int total = 0;
  for (int rank = 0; rank < ranks; total += counts[rank++]) starts[rank] = total;
  return total;
}

// Whole points are divided, and each travels as two values.
static point *scatter(const ppc_input *in, int rank, int ranks, int *count) {
  int counts[ranks];
  int starts[ranks];
  for (int r = 0; r < ranks; r++) counts[r] = 2 * (in->n / ranks + (r < in->n % ranks));
  locate(counts, ranks, starts);
  *count = counts[rank] / 2;
  point *block = new_points(*count);
  MPI_Scatterv(in->points, counts, starts, MPI_INT32_T, block, counts[rank], MPI_INT32_T, 0,
               MPI_COMM_WORLD);
  return block;
}

// Only a rank itself knows how many corners it has, so the counts go first.
static point *gather(const point *corners, int count, int rank, int ranks, int *total) {
  int counts[ranks];
  int starts[ranks];
  int values = 2 * count;
  MPI_Gather(&values, 1, MPI_INT, counts, 1, MPI_INT, 0, MPI_COMM_WORLD);
  *total = rank == 0 ? locate(counts, ranks, starts) / 2 : 0;
  point *all = new_points(*total);
  MPI_Gatherv(corners, values, MPI_INT32_T, all, counts, starts, MPI_INT32_T, 0, MPI_COMM_WORLD);
  return all;
}

static bool run(ppc_task *task) {
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int count = 0;
  point *block = scatter(task->in, rank, ranks, &count);
  point *corners = new_points(count);
  int found = graham_scan(block, count, corners);

  int total = 0;
  point *candidates = gather(corners, found, rank, ranks, &total);
  if (rank == 0) {
    point *hull = new_points(total);
    write_hull(task, hull, graham_scan(candidates, total, hull));
    free(hull);
  }
  free(block);
  free(corners);
  free(candidates);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
