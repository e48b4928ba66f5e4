// A loop that polls in vain for ever.
//
// It is told from one that gives up by itself by its state. If the program has come round to the
// same registers, stack and globals, and has neither read a clock nor used MPI meanwhile, it will
// do so until a poll succeeds. The rank then waits for that, and the coordinator can prove a
// deadlock.
#pragma once

#include "rank/monitor/operation.h"

// What a test or a probe has looked for in vain. NULL is a request of MPI's own.
void ppc_polled_operation(ppc_operation *operation);
void ppc_polled_probe(const ppc_transfer *probe);

// After those, at the end of the call.
void ppc_poll_was_vain(void);
