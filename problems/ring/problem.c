#include "ring.h"

#include <ppc/author.h>

static bool may_send(const ppc_input *in, int ranks, int from, int to) {
  return (from + 1) % ranks == to || (to + 1) % ranks == from;
}

PPC_PROBLEM(.title = "Delivery round a ring", .may_send = may_send,
            .may_send_when = "a message goes only between the neighbours r and (r + 1) % ranks",
            .timing.target_speedup = 0.2);
