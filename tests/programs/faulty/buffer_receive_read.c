// Uses a halo before it waits for it.
// expect: buffer_in_use
// message: reads the receive buffer of a call that has not been completed
// options: -n 2
#include "../program.h"

PROGRAM() {
  double *cells = calloc(10, sizeof *cells);
  MPI_Request request;
  MPI_Irecv(&cells[9], 1, MPI_DOUBLE, right, 0, WORLD, &request);
  MPI_Send(&cells[0], 1, MPI_DOUBLE, left, 0, WORLD);
  printf("exchanging\n");
  for (int i = 1; i < 9; i++) cells[i] = cells[i + 1] / 2;  // here
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  free(cells);
}
