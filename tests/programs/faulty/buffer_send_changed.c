// Changes a send buffer before the wait.
// expect: buffer_in_use
// message: The send buffer of this call was changed
// message: It belongs to MPI until the MPI_Wait at
// options: -n 2
#include "../program.h"

PROGRAM() {
  int out = rank, in;
  MPI_Request request;
  MPI_Isend(&out, 1, MPI_INT, right, 0, WORLD, &request);
  out = -1;
  MPI_Recv(&in, 1, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
}
