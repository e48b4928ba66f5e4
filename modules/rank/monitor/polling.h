// A loop that polls in vain. Where nothing else can end it, the rank waits for what it polls for,
// and the coordinator can prove a deadlock.
#pragma once

#include "rank/monitor/operation.h"

// What a test or a probe has looked for in vain. NULL is a request of MPI's own.
void ppc_polled_operation(ppc_operation *operation);
void ppc_polled_probe(const ppc_transfer *probe);

// After those, at the end of the call, which has set `*flag` to 0.
void ppc_poll_was_vain(const int *flag);
