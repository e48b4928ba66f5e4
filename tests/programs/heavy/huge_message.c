// Sends one message of 128 MiB, far above every size at which the monitor or MPI changes its ways.
// expect: passed
// options: -n 2
#include "../program.h"

enum { COUNT = (1 << 27) / sizeof(int) };

PROGRAM() {
  int *values = malloc(COUNT * sizeof *values);
  MPI_Request request;
  MPI_Status status;
  CHECK(values != NULL);
  if (rank == 0) {
    fill(values, COUNT, 1);
    MPI_Isend(values, COUNT, MPI_INT, 1, 0, WORLD, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
  } else {
    MPI_Recv(values, COUNT, MPI_INT, 0, 0, WORLD, &status);
    CHECK(describes(&status, 0, 0, COUNT) && is_filled(values, COUNT, 1));
  }
  free(values);
}
