// Never completes a send, although it is received.
// expect: leak
// message: this request is never completed
// message: Every request needs an MPI_Wait
// options: -n 2
#include "../program.h"

PROGRAM() {
  int in;
  MPI_Request request;
  MPI_Isend(&rank, 1, MPI_INT, right, 0, WORLD, &request);  // here
  MPI_Recv(&in, 1, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE);
}
