#include <string.h>

#include "search.h"

static bool validation(ppc_task *task) { return graph_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  block all = new_block(0, in->n, in->source);
  for (int step = 0; step < in->n; step++) {
    candidate nearest = find_nearest(all);
    if (nearest.distance == UNREACHED) break;
    settle(in, all, nearest);
  }
  memcpy(task->out->distances, all.distances, (size_t)in->n * sizeof(int64_t));
  free_block(all);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
