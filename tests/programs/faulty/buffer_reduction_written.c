// Writes to the result of a reduction that is still pending.
// expect: buffer_in_use
// message: The receive buffer of this call was changed
// message: It belongs to MPI until the MPI_Wait at
// options: -n 2
#include "../program.h"

PROGRAM() {
  int sum = 0;
  MPI_Request request;
  MPI_Iallreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, WORLD, &request);  // here
  sum = 5;
  MPI_Wait(&request, MPI_STATUS_IGNORE);
}
