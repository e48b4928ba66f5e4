// Waits again, through a copy of the handle.
// expect: invalid_argument
// message: MPI_Wait: the request is listed twice, or is a copy of one that has been completed
// options: -n 2
#include "../program.h"

PROGRAM() {
  int in;
  MPI_Request request;
  MPI_Irecv(&in, 1, MPI_INT, left, 0, WORLD, &request);
  MPI_Request stale = request;
  MPI_Send(&rank, 1, MPI_INT, right, 0, WORLD);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  MPI_Wait(&stale, MPI_STATUS_IGNORE);  // here
}
