// Allocates bytes and receives as many ints.
// expect: memory
// message: MPI_Recv writes 400 bytes, but its buffer has room for 100
// options: -n 2
#include "../program.h"

PROGRAM() {
  int out[100] = {0};
  int *in = malloc(100);
  if (rank == 0) MPI_Send(out, 100, MPI_INT, 1, 0, WORLD);
  if (rank == 1) MPI_Recv(in, 100, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);  // here
  free(in);
}
