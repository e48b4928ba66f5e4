// The threads add their corners to one list. The last scan sorts it, so any order will do.
#include "block_scans.h"

static bool run(ppc_task *task) {
  const point *points = (const point *)task->in->points;
  int n = task->in->n;
  int blocks = ppc_num_threads();
  point_list candidates = {new_points(n), 0};
#pragma omp parallel for
  for (int b = 0; b < blocks; b++) {
    point_list corners = scan_block(points, n, b, blocks);  // The long part needs no lock.
#pragma omp critical
    append(&candidates, corners.points, corners.count);
    free(corners.points);
  }
  scan_last(task, candidates.points, candidates.count);
  free(candidates.points);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
