// Receives an int as unsigned, in a pending wildcard receive.
// expect: type_mismatch
// message: a message is received as another type
// message: tag 0: 1 x MPI_INT
// message: MPI_Irecv from any rank, any tag: 1 x MPI_UNSIGNED
// options: -n 2
#include "../program.h"

PROGRAM() {
  unsigned in;
  MPI_Request request;
  MPI_Irecv(&in, 1, MPI_UNSIGNED, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &request);  // here
  MPI_Send(&rank, 1, MPI_INT, right, 0, WORLD);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
}
