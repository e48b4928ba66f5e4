// Probes before anyone sends.
// expect: deadlock
// options: -n 2
#include "../program.h"

PROGRAM() {
  int in;
  MPI_Probe(left, 0, WORLD, MPI_STATUS_IGNORE);  // here
  MPI_Sendrecv(&rank, 1, MPI_INT, right, 0, &in, 1, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE);
}
