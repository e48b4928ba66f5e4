// Calls a broadcast and a barrier in different orders.
// expect: collective_mismatch
// message: the ranks are in different calls
// message: MPI_Barrier
// message: MPI_Bcast, root rank 0
// message: in the same order
// options: -n 2
#include "../program.h"

PROGRAM() {
  int value = 0;
  if (rank == 0) MPI_Barrier(WORLD);
  MPI_Bcast(&value, 1, MPI_INT, 0, WORLD);
  if (rank != 0) MPI_Barrier(WORLD);
}
