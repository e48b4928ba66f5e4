// Writes into the buffer of a pending receive.
// expect: buffer_in_use
// message: The receive buffer of this call was changed
// message: It belongs to MPI until the MPI_Wait at
// options: -n 2
#include "../program.h"

PROGRAM() {
  int in = 0;
  MPI_Request request;
  MPI_Irecv(&in, 1, MPI_INT, left, 0, WORLD, &request);
  in = -1;
  MPI_Barrier(WORLD);
  MPI_Send(&rank, 1, MPI_INT, right, 0, WORLD);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
}
