// Both ranks send first, which works only while the library buffers.
// expect: deadlock
// message: Rank 0 waits for rank 1 to receive
// message: A send may wait until its message is received
// message: use MPI_Sendrecv
// options: -n 2
#include "../program.h"

PROGRAM() {
  int in;
  MPI_Send(&rank, 1, MPI_INT, right, 0, WORLD);  // here
  MPI_Recv(&in, 1, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE);
}
