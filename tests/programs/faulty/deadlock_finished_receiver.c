// Sends to a rank that never receives.
// expect: deadlock
// message: rank 1 waits for what can never come
// message: Rank 0 has finished without receiving this message from rank 1
// options: -n 2
#include "../program.h"

PROGRAM() {
  if (rank == 1) MPI_Send(&rank, 1, MPI_INT, 0, 0, WORLD);  // here
}
