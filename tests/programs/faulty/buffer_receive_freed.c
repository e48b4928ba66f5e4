// Frees a buffer before it waits for the receive.
// expect: buffer_in_use
// message: The receive buffer of this call was freed
// options: -n 2
#include "../program.h"

PROGRAM() {
  int *got = malloc(sizeof *got);
  MPI_Request request;
  MPI_Irecv(got, 1, MPI_INT, left, 0, WORLD, &request);  // here
  free(got);
  MPI_Send(&rank, 1, MPI_INT, right, 0, WORLD);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
}
