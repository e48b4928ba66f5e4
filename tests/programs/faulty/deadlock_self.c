// Sends to itself before it receives.
// expect: deadlock
// message: Rank 0 waits for itself. Copy its own part instead
// options: -n 1
#include "../program.h"

PROGRAM() {
  int in;
  MPI_Send(&rank, 1, MPI_INT, rank, 0, WORLD);  // here
  MPI_Recv(&in, 1, MPI_INT, rank, 0, WORLD, MPI_STATUS_IGNORE);
}
