// Sends a whole row from the middle of the last one.
// expect: memory
// message: reads 400000 bytes, but its buffer has room for 200000
// options: -n 2
#include "../program.h"

PROGRAM() {
  enum { WIDTH = 100000 };
  int *rows = calloc(3 * WIDTH, sizeof *rows);
  if (rank == 0) MPI_Send(rows + 5 * WIDTH / 2, WIDTH, MPI_INT, 1, 0, WORLD);  // here
  if (rank == 1) MPI_Recv(rows, WIDTH, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
  free(rows);
}
