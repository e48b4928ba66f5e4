// Receives from a rank that has finished.
// expect: deadlock
// options: -n 2
#include "../program.h"

PROGRAM() {
  int in;
  if (rank == 1) MPI_Recv(&in, 1, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);  // here
}
