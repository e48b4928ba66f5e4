// Each rank marches round a block of the points, and rank 0 round the corners that they found.
#include <ppc/problems/hull_jarvis.h>

#include "jarvis_march.h"
#include "kernels/block_hulls.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  hull_by_blocks(task, jarvis_march);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
