// Expects a message from every rank, forgetting that it is one of them.
// expect: deadlock
// message: MPI_Recv from any rank, tag 0
// message: No rank is left that could send to rank 0
// options: -n 3
#include "../program.h"

PROGRAM() {
  int in;
  if (rank != 0) MPI_Send(&rank, 1, MPI_INT, 0, 0, WORLD);
  for (int i = 0; rank == 0 && i < size; i++) {
    MPI_Recv(&in, 1, MPI_INT, MPI_ANY_SOURCE, 0, WORLD, MPI_STATUS_IGNORE);  // here
  }
}
