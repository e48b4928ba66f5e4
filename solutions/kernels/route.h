// Passes a message along a route. The topology only says where it goes next.
#pragma once

#include <mpi.h>
#include <ppc/task.h>

#include "message.h"
#include "ranks.h"

// Every rank works out the whole route, and takes part in the hops that touch it. So the ranks off
// the route wait for nothing.
static inline void deliver(const ppc_input *in, int *message,
                           int (*next_hop)(const ppc_input *, int)) {
  int rank = own_rank();
  if (rank == in->root) copy_message(in, message);
  for (int at = in->root; at != in->destination;) {
    int next = next_hop(in, at);
    if (rank == at) MPI_Send(message, in->count, MPI_INT, next, 0, MPI_COMM_WORLD);
    if (rank == next)
      MPI_Recv(message, in->count, MPI_INT, at, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    at = next;
  }
}
