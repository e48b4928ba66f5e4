// Loses a request by making a second one in the same variable.
// expect: leak
// message: this request is never completed
// message: Is its variable overwritten first?
// options: -n 2
#include "../program.h"

static int in[2];

PROGRAM() {
  MPI_Request request;
  MPI_Irecv(&in[0], 1, MPI_INT, left, 0, WORLD, &request);  // here
  MPI_Irecv(&in[1], 1, MPI_INT, left, 1, WORLD, &request);
  for (int tag = 0; tag < 2; tag++) MPI_Send(&rank, 1, MPI_INT, right, tag, WORLD);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
}
