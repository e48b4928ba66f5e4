// Expects a message from every rank, forgetting that it is one of them.
// expect: deadlock
// options: -n 3
#include "../program.h"

PROGRAM() {
  int in;
  if (rank != 0) MPI_Send(&rank, 1, MPI_INT, 0, 0, WORLD);
  for (int i = 0; rank == 0 && i < size; i++) {
    MPI_Recv(&in, 1, MPI_INT, MPI_ANY_SOURCE, 0, WORLD, MPI_STATUS_IGNORE);  // here
  }
}
