// Receives an int as a float.
// expect: type_mismatch
// message: a message is received as another type
// message: MPI_Send to rank 1, tag 0: 1 x MPI_INT
// message: MPI_Recv from rank 0, tag 0: 1 x MPI_FLOAT
// options: -n 2
#include "../program.h"

PROGRAM() {
  float in;
  if (rank == 0) MPI_Send(&rank, 1, MPI_INT, 1, 0, WORLD);
  if (rank == 1) MPI_Recv(&in, 1, MPI_FLOAT, 0, 0, WORLD, MPI_STATUS_IGNORE);  // here
}
