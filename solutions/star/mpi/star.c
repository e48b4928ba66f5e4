// The message goes to the centre, unless it starts there, and on from it, unless it ends there.
#include <ppc/problems/star.h>

#include "kernels/route.h"

static bool validation(ppc_task *task) { return is_valid(task->in); }

enum { CENTRE = 0 };

static int next_hop(const ppc_input *in, int at) { return at == CENTRE ? in->destination : CENTRE; }

static bool run(ppc_task *task) {
  deliver(task->in, task->out->recv, next_hop);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
