// Waits for the receive before it sends.
// expect: deadlock
// message: MPI_Wait for MPI_Irecv from rank 1, tag 0
// message: Rank 0 waits for rank 1 to send
// options: -n 2
#include "../program.h"

PROGRAM() {
  int in;
  MPI_Request request;
  MPI_Irecv(&in, 1, MPI_INT, left, 0, WORLD, &request);
  MPI_Wait(&request, MPI_STATUS_IGNORE);  // here
  MPI_Send(&rank, 1, MPI_INT, right, 0, WORLD);
}
