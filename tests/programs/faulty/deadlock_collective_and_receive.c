// Relies on the root leaving a broadcast before the other rank enters it.
// expect: deadlock
// message: MPI_Bcast waits for rank 1
// message: MPI_Recv from rank 0, tag 0
// options: -n 2
#include "../program.h"

PROGRAM() {
  int value = rank;
  if (rank == 1) MPI_Recv(&value, 1, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
  MPI_Bcast(&value, 1, MPI_INT, 0, WORLD);
  if (rank == 0) MPI_Send(&value, 1, MPI_INT, 1, 0, WORLD);
}
