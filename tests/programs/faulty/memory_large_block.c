// Receives one element more than a large block holds.
// expect: memory
// message: writes 400004 bytes
// message: room for 400000
// options: -n 2
#include "../program.h"

PROGRAM() {
  enum { COUNT = 100000 };
  int *values = calloc(COUNT + 1 - rank, sizeof *values);
  if (rank == 0) MPI_Send(values, COUNT + 1, MPI_INT, 1, 0, WORLD);
  if (rank == 1) MPI_Recv(values, COUNT + 1, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);  // here
  free(values);
}
