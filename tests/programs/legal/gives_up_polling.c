// Polls for a message that never comes, until a clock or a counter says stop.
// expect: passed
// options: -n 2
#include <unistd.h>

#include "../program.h"

PROGRAM() {
  int arrived = 0;
  if (rank == 0) {
    for (double start = MPI_Wtime(); !arrived && MPI_Wtime() < start + 3; usleep(1000))
      MPI_Iprobe(1, 0, WORLD, &arrived, MPI_STATUS_IGNORE);
  } else {
    for (int tries = 0; !arrived && tries < 3000; tries++, usleep(1000))
      MPI_Iprobe(0, 0, WORLD, &arrived, MPI_STATUS_IGNORE);
  }
  CHECK(!arrived);
}
