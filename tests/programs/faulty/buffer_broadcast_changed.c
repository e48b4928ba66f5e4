// The root changes the buffer of a pending broadcast.
// expect: buffer_in_use
// message: The send buffer of this call was changed
// message: It belongs to MPI until the MPI_Wait at
// options: -n 2
#include "../program.h"

PROGRAM() {
  int value = 0;
  MPI_Request request;
  MPI_Ibcast(&value, 1, MPI_INT, 0, WORLD, &request);
  if (rank == 0) value = 1;
  MPI_Wait(&request, MPI_STATUS_IGNORE);
}
