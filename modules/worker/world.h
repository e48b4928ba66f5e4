// The processes that run a task together: one for SEQ, MPI_COMM_WORLD for MPI.
#pragma once

#include <stdbool.h>

#include "wire/messages.h"

void ppc_world_start(int *rank, int *ranks);

// Waits until every rank has finished the stage `after`. Returns whether all passed true.
bool ppc_world_agree(ppc_stage_id after, bool mine);
