#include <ppc/problems/closest_neighbours.h>

#include "pairs.h"

static bool validation(ppc_task *task) { return task->in->n >= 2; }

static bool run(ppc_task *task) {
  pair best = closest_pair(task->in->values, task->in->n);
  task->out->index = best.index;
  task->out->gap = best.gap;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
