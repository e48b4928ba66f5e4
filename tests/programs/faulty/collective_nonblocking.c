// Meets a blocking barrier with a nonblocking one.
// expect: collective_mismatch
// message: the ranks are in different calls
// message: MPI_Barrier
// message: MPI_Ibarrier
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Request request = MPI_REQUEST_NULL;
  if (rank == 0) MPI_Barrier(WORLD);
  if (rank == 1) MPI_Ibarrier(WORLD, &request);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
}
