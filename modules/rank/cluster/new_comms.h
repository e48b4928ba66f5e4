// Making one communicator from another. Every rank of the old one calls these.
#pragma once

#include "rank/cluster/comms.h"

// It has no handle.
ppc_comm *ppc_comm_copy(ppc_comm *old);

// As MPI_Comm_split. NULL for a rank that is left out.
ppc_comm *ppc_comm_split(ppc_comm *old, int colour, int key);

static inline MPI_Comm ppc_handle_of(const ppc_comm *comm) {
  return comm ? comm->handle : MPI_COMM_NULL;
}
