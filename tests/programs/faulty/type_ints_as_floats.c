// Both sides pass an int array as MPI_FLOAT.
// expect: type_mismatch
// message: `values` holds int, but MPI_
// message: takes it as MPI_FLOAT
// options: -n 2
#include "../program.h"

static int values[4];

PROGRAM() {
  if (rank == 0) MPI_Send(values, 4, MPI_FLOAT, 1, 0, WORLD);
  if (rank == 1) MPI_Recv(values, 4, MPI_FLOAT, 0, 0, WORLD, MPI_STATUS_IGNORE);
}
