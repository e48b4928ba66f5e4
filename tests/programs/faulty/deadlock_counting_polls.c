// Counts its tries, but stops only for a message that nobody sends.
// expect: deadlock
// message: polls in a loop
// options: -n 2
#include "../program.h"

PROGRAM() {
  if (rank == 1) return;
  int arrived = 0;
  long tries = 0;
  while (!arrived) {
    MPI_Iprobe(1, 0, WORLD, &arrived, MPI_STATUS_IGNORE);  // here
    tries++;
  }
  printf("%ld tries\n", tries);
}
