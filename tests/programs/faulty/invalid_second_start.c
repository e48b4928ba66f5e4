// Starts a persistent request that is active.
// expect: invalid_argument
// message: MPI_Start: the request is still active
// options: -n 2
#include "../program.h"

PROGRAM() {
  int in;
  MPI_Request request;
  MPI_Recv_init(&in, 1, MPI_INT, left, 0, WORLD, &request);
  MPI_Start(&request);
  MPI_Start(&request);  // here
  MPI_Send(&rank, 1, MPI_INT, right, 0, WORLD);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  MPI_Request_free(&request);
}
