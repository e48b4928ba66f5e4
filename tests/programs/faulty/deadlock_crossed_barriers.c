// Enters barriers on two communicators in opposite orders.
// expect: deadlock
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Comm comms[2] = {WORLD};
  MPI_Comm_dup(WORLD, &comms[1]);
  MPI_Barrier(comms[rank]);  // here
  MPI_Barrier(comms[1 - rank]);
  MPI_Comm_free(&comms[1]);
}
