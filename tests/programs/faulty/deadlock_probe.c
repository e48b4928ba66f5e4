// Probes before anyone sends.
// expect: deadlock
// message: MPI_Probe from rank 1, tag 0
// message: Rank 0 waits for rank 1 to send
// options: -n 2
#include "../program.h"

PROGRAM() {
  int in;
  MPI_Probe(left, 0, WORLD, MPI_STATUS_IGNORE);  // here
  MPI_Sendrecv(&rank, 1, MPI_INT, right, 0, &in, 1, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE);
}
