// Sends with one tag and receives with another.
// expect: deadlock
// message: Rank 0 sends with tag 1, but rank 1 listens for tag 2
// options: -n 2
#include "../program.h"

PROGRAM() {
  int in;
  if (rank == 0) MPI_Send(&rank, 1, MPI_INT, 1, 1, WORLD);
  if (rank == 1) MPI_Recv(&in, 1, MPI_INT, 0, 2, WORLD, MPI_STATUS_IGNORE);
}
