// The odd half receives first on both of its ranks.
// expect: deadlock
// message: MPI_Recv from rank 3 (1 in its communicator), tag 0, on the communicator from
// message: Rank 1 waits for rank 3 to send
// options: -n 4
#include "../program.h"

PROGRAM() {
  int in;
  MPI_Comm half;
  MPI_Comm_split(WORLD, rank % 2, 0, &half);
  const int other = 1 - rank / 2;
  if (rank != 0) MPI_Recv(&in, 1, MPI_INT, other, 0, half, MPI_STATUS_IGNORE);  // here
  MPI_Send(&rank, 1, MPI_INT, other, 0, half);
  if (rank == 0) MPI_Recv(&in, 1, MPI_INT, other, 0, half, MPI_STATUS_IGNORE);
  MPI_Comm_free(&half);
}
