// Uses a copy of the handle of a freed communicator.
// expect: invalid_argument
// message: MPI_Barrier: the communicator has been freed
// message: That was at
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Comm comm;
  MPI_Comm_dup(WORLD, &comm);
  MPI_Comm stale = comm;
  MPI_Comm_free(&comm);
  MPI_Barrier(stale);  // here
}
