// One rank computes for longer than all the monitor's timers together, while the others wait in a
// receive, a send and a barrier.
// expect: passed
// options: -n 4
#include <time.h>

#include "../program.h"

static double seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

PROGRAM() {
  int value = rank;
  if (rank == 0) {
    for (double start = seconds(); seconds() < start + 1.6;) continue;
    MPI_Recv(&value, 1, MPI_INT, 2, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Send(&value, 1, MPI_INT, 1, 0, WORLD);
  }
  if (rank == 1) MPI_Recv(&value, 1, MPI_INT, MPI_ANY_SOURCE, 0, WORLD, MPI_STATUS_IGNORE);
  if (rank == 2) MPI_Ssend(&value, 1, MPI_INT, 0, 0, WORLD);
  MPI_Barrier(WORLD);
  CHECK(rank == 3 || value == 2);
}
