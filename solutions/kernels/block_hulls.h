// A corner of the whole hull is a corner of its block's hull. So each rank finds the hull of a
// block, and rank 0 finds the hull of the few corners that they send it.
#pragma once

#include <mpi.h>
#include <ppc/task.h>
#include <stdlib.h>

#include "points.h"
#include "scatter.h"

// Writes the corners counter-clockwise, and returns how many there are: at most `count`.
typedef int hull_method(const point *points, int count, point *corners);

// Only a rank itself knows how many corners it has, so the counts go first.
static inline point *gather_corners(const point *corners, int count, int *total) {
  int rank = own_rank();
  int ranks = rank_count();
  int counts[ranks];
  int starts[ranks];
  int values = 2 * count;
  MPI_Gather(&values, 1, MPI_INT, counts, 1, MPI_INT, 0, MPI_COMM_WORLD);
  int end = 0;
  for (int r = 0; rank == 0 && r < ranks; end += counts[r++]) starts[r] = end;
  *total = end / 2;
  point *all = new_points(*total);
  MPI_Gatherv(corners, values, MPI_INT32_T, all, counts, starts, MPI_INT32_T, 0, MPI_COMM_WORLD);
  return all;
}

static inline void hull_by_blocks(ppc_task *task, hull_method *find_hull) {
  // Whole points are divided, and each travels as two values.
  point *block = scatter_parts(task->in->points, task->in->n, 2, MPI_INT32_T);
  int count = own_size(task->in->n);
  point *corners = new_points(count);
  int found = find_hull(block, count, corners);

  int total = 0;
  point *candidates = gather_corners(corners, found, &total);
  if (own_rank() == 0) {
    point *hull = new_points(total);
    write_hull(task, hull, find_hull(candidates, total, hull));
    free(hull);
  }
  free(block);
  free(corners);
  free(candidates);
}
