#include "block_scans.h"

static bool run(ppc_task *task) {
  scan_last(task, (const point *)task->in->points, task->in->n);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
