// Sends on a copy of the communicator that it receives on.
// expect: deadlock
// message: Rank 0 sends to rank 1, but on another communicator than it listens to
// options: -n 2
#include "../program.h"

PROGRAM() {
  int in;
  MPI_Comm copy;
  MPI_Comm_dup(WORLD, &copy);
  if (rank == 0) MPI_Send(&rank, 1, MPI_INT, 1, 0, copy);
  if (rank == 1) MPI_Recv(&in, 1, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
  MPI_Comm_free(&copy);
}
