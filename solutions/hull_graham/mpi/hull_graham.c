// Each rank scans a block of the points, and rank 0 scans the corners that they found.
#include <ppc/problems/hull_graham.h>

#include "kernels/block_hulls.h"
#include "kernels/graham_scan.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  hull_by_blocks(task, graham_scan);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
