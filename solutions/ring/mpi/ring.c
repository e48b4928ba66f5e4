// The message takes the shorter way round the ring, and goes forwards where both are as long.
#include <ppc/problems/ring.h>

#include "kernels/route.h"

static bool validation(ppc_task *task) { return is_valid(task->in); }

static int next_hop(const ppc_input *in, int at) {
  int forwards = (in->destination - at + in->ranks) % in->ranks;
  int step = 2 * forwards <= in->ranks ? 1 : -1;
  return (at + step + in->ranks) % in->ranks;  // In C, the remainder of -1 is negative.
}

static bool run(ppc_task *task) {
  deliver(task->in, task->out->recv, next_hop);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
