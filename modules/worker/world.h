// The processes that run a task together: one for SEQ, MPI_COMM_WORLD for MPI.
#pragma once

#include <stdbool.h>

void ppc_world_start(int *rank, int *ranks);

// Waits until every rank has finished validation. Returns whether all passed true.
bool ppc_world_agree(bool mine);

// Waits until every rank has finished the case.
void ppc_world_finish(void);

// See ppc_wire_case. Only the monitor can do it.
void ppc_world_spoil(int direction);
