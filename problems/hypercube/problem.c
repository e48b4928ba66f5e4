#include "hypercube.h"

#include <ppc/author.h>

static bool may_send(const ppc_input *in, int ranks, int from, int to) {
  int differing = from ^ to;
  return (differing & (differing - 1)) == 0;
}

PPC_PROBLEM(.title = "Delivery in a hypercube", .may_send = may_send,
            .may_send_when =
                "a message goes only between ranks whose numbers differ in exactly one bit",
            .timing.target_speedup = 0.2);
