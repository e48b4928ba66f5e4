// Sends MPI_DATATYPE_NULL.
// expect: invalid_argument
// message: MPI_Send: the datatype is null
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Send(&rank, 1, MPI_DATATYPE_NULL, right, 0, WORLD);  // here
}
