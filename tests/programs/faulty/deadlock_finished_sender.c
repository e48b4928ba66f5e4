// Receives from a rank that has finished.
// expect: deadlock
// message: Rank 0 has finished without sending this message to rank 1
// options: -n 2
#include "../program.h"

PROGRAM() {
  int in;
  if (rank == 1) MPI_Recv(&in, 1, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);  // here
}
