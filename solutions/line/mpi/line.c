// The message moves one rank at a time towards the destination.
#include <ppc/problems/line.h>

#include "kernels/route.h"

static bool validation(ppc_task *task) { return is_valid(task->in); }

static int next_hop(const ppc_input *in, int at) { return at < in->destination ? at + 1 : at - 1; }

static bool run(ppc_task *task) {
  deliver(task->in, task->out->recv, next_hop);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
