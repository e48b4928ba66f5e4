// The two buffers of MPI_Sendrecv overlap.
// expect: buffer_in_use
// message: MPI_Sendrecv: the send and receive buffers overlap
// message: or else MPI_Sendrecv_replace
// options: -n 2
#include "../program.h"

PROGRAM() {
  int a[3] = {0};
  MPI_Status status;
  MPI_Sendrecv(a, 2, MPI_INT, right, 0, a + 1, 2, MPI_INT, left, 0, WORLD, &status);  // here
}
