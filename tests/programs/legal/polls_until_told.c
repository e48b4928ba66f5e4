// Polls for a message that never comes, until a date or until a counter on the heap runs out.
// expect: passed
// options: -n 2
#include <time.h>
#include <unistd.h>

#include "../program.h"

PROGRAM() {
  int arrived = 0, *tries = calloc(1, sizeof *tries);
  if (rank == 0) {
    for (time_t end = time(NULL) + 2; !arrived && time(NULL) < end; usleep(1000))
      MPI_Iprobe(1, 0, WORLD, &arrived, MPI_STATUS_IGNORE);
  } else {
    for (; !arrived && ++*tries < 1500; usleep(1000))
      MPI_Iprobe(0, 0, WORLD, &arrived, MPI_STATUS_IGNORE);
  }
  CHECK(!arrived);
  free(tries);
}
