// Enters barriers on two communicators in opposite orders.
// expect: deadlock
// message: Rank 1 is in MPI_Barrier too, but on another communicator than rank 0
// message: MPI_Barrier, on the communicator from
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Comm comms[2] = {WORLD};
  MPI_Comm_dup(WORLD, &comms[1]);
  MPI_Barrier(comms[rank]);  // here
  MPI_Barrier(comms[1 - rank]);
  MPI_Comm_free(&comms[1]);
}
