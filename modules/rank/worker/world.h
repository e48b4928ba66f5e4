// The processes that run a task together: one for SEQ, MPI_COMM_WORLD for MPI.
#pragma once

#include <stdbool.h>

#include "wire/messages.h"

// `threads` is how many each process may use, or 0 for a technology without threads.
void ppc_world_start(int threads, int *rank, int *ranks);

// For PPC_MESSAGE_WORLD. Only the monitored world has it.
__attribute__((weak)) void ppc_world_narrow(int ranks);

// These two go around a case's stages. The second waits until every rank has finished them, and
// adds to `done` what this world has measured. `header` and `done` may be NULL.
void ppc_world_begin(const ppc_wire_case *header);
void ppc_world_finish(ppc_wire_done *done);

// Waits until every rank has finished validation. Returns whether all passed true.
bool ppc_world_agree(bool mine);
