// Waits for the receive before it sends.
// expect: deadlock
// options: -n 2
#include "../program.h"

PROGRAM() {
  int in;
  MPI_Request request;
  MPI_Irecv(&in, 1, MPI_INT, left, 0, WORLD, &request);
  MPI_Wait(&request, MPI_STATUS_IGNORE);  // here
  MPI_Send(&rank, 1, MPI_INT, right, 0, WORLD);
}
