// Receives an int as unsigned, in a pending wildcard receive.
// expect: type_mismatch
// options: -n 2
#include "../program.h"

PROGRAM() {
  unsigned in;
  MPI_Request request;
  MPI_Irecv(&in, 1, MPI_UNSIGNED, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &request);  // here
  MPI_Send(&rank, 1, MPI_INT, right, 0, WORLD);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
}
