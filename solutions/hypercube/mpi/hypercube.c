// Each hop corrects one bit. Bits are cleared before any is set, so the route stays at or below the
// larger of its ends, and never reaches a corner that an incomplete cube lacks.
#include <ppc/problems/hypercube.h>

#include "kernels/route.h"

static bool validation(ppc_task *task) { return is_valid(task->in); }

static int lowest_bit(int bits) { return bits & -bits; }

static int next_hop(const ppc_input *in, int at) {
  int to_clear = at & ~in->destination;
  int to_set = in->destination & ~at;
  return at ^ lowest_bit(to_clear ? to_clear : to_set);
}

static bool run(ppc_task *task) {
  deliver(task->in, task->out->recv, next_hop);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
