// Copies a halo before it waits for it.
// expect: buffer_in_use
// message: reads the receive buffer
// options: -n 2
#include "../program.h"

PROGRAM() {
  double *halo = calloc(4, sizeof *halo), cells[8] = {0};
  MPI_Request request;
  MPI_Irecv(halo, 4, MPI_DOUBLE, right, 0, WORLD, &request);
  MPI_Send(cells, 4, MPI_DOUBLE, left, 0, WORLD);
  memcpy(cells + 4, halo, 2 * sizeof *halo * size);  // here
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  free(halo);
}
