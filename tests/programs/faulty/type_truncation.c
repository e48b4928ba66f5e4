// Receives four ints into room for three.
// expect: type_mismatch
// message: a message is longer than its receive allows
// message: MPI_Send to rank 1, tag 0: 4 x MPI_INT
// message: MPI_Recv from rank 0, tag 0: 3 x MPI_INT
// options: -n 2
#include "../program.h"

PROGRAM() {
  int values[4] = {0};
  if (rank == 0) MPI_Send(values, 4, MPI_INT, 1, 0, WORLD);
  if (rank == 1) MPI_Recv(values, 3, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);  // here
}
