#include "graham_scan.h"

static bool run(ppc_task *task) {
  write_hull(task, (const point *)task->in->points, task->in->n);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
