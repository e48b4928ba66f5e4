// Has one status for two requests.
// expect: memory
// message: of its array of statuses, but `status` has room for
// options: -n 2
#include "../program.h"

PROGRAM() {
  int got = 0;
  MPI_Request requests[2];
  MPI_Status status;
  MPI_Irecv(&got, 1, MPI_INT, left, 0, WORLD, &requests[0]);
  MPI_Isend(&rank, 1, MPI_INT, right, 0, WORLD, &requests[1]);
  MPI_Waitall(2, requests, &status);  // here
}
