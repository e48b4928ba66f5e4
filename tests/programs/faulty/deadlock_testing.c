// Tests for ever for a message with another tag.
// expect: deadlock
// message: sends with tag 2, but rank 0 listens for tag 1
// message: polls in a loop
// options: -n 2
#include <unistd.h>

#include "../program.h"

PROGRAM() {
  int value = 0, done = 0;
  MPI_Request request;
  if (rank == 1) MPI_Send(&value, 1, MPI_INT, 0, 2, WORLD);
  if (rank == 1) return;
  MPI_Irecv(&value, 1, MPI_INT, 1, 1, WORLD, &request);
  while (!done) {
    MPI_Test(&request, &done, MPI_STATUS_IGNORE);  // here
    usleep(1000);
  }
}
