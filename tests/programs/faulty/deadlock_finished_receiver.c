// Sends to a rank that never receives.
// expect: deadlock
// options: -n 2
#include "../program.h"

PROGRAM() {
  if (rank == 1) MPI_Send(&rank, 1, MPI_INT, 0, 0, WORLD);  // here
}
