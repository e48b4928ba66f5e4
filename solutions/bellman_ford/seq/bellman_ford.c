#include "relax.h"

static bool validation(ppc_task *task) { return graph_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  block all = {0, in->n, in->starts, in->targets, in->weights};
  start_at_source(in, task->out->distances);
  // A shortest path has at most n - 1 edges, so only a negative cycle changes anything in round n.
  bool changed = true;
  for (int round = 1; round <= in->n && changed; round++) {
    changed = relax_edges(all, task->out->distances);
  }
  task->out->negative_cycle = changed;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
