#include <ppc/problems/hull_graham.h>
#include <stdlib.h>

#include "kernels/graham_scan.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  point *corners = new_points(task->in->n);
  int count = graham_scan((const point *)task->in->points, task->in->n, corners);
  write_hull(task, corners, count);
  free(corners);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
