#include "line.h"

#include <ppc/author.h>
#include <stdlib.h>

static bool may_send(const ppc_input *in, int ranks, int from, int to) {
  return abs(from - to) == 1;
}

PPC_PROBLEM(.title = "Delivery along a line", .may_send = may_send,
            .may_send_when = "a message goes only between the neighbours r and r + 1",
            .timing.target_speedup = 0.12);
