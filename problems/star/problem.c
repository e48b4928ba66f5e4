#include "star.h"

#include <ppc/author.h>

static bool may_send(const ppc_input *in, int ranks, int from, int to) {
  return from == 0 || to == 0;
}

PPC_PROBLEM(.title = "Delivery through a star", .may_send = may_send,
            .may_send_when = "every message goes to or from the centre, which is rank 0",
            .timing.target_speedup = 0.29);
