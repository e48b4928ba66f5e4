// The processes that run a task together: one for SEQ, MPI_COMM_WORLD for MPI. In a simulation they
// are coroutines of one process, so nothing of a rank's own may be kept in a global.
#pragma once

#include <stdbool.h>

#include "wire/messages.h"

// `threads` is how many each process may use, or 0 for a technology without threads.
void ppc_world_start(int threads, int *rank, int *ranks);

// Loads the task's object for this rank.
void *ppc_world_load(const char *path);

// These two go around a case's stages. The second waits until every rank has finished them, and
// adds to `done` what this world has measured. `header` and `done` may be NULL.
void ppc_world_begin(const ppc_wire_case *header);
void ppc_world_finish(ppc_wire_done *done);

// Waits until every rank has finished validation. Returns whether all passed true.
bool ppc_world_agree(bool mine);

uint64_t ppc_world_now_ns(void);

// Before the rank blocks, to hear from the judge.
void ppc_world_rest(void);
