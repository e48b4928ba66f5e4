// Sends one int more than its stack array holds.
// expect: memory
// message: MPI_Send reads 20 bytes, but `out` has room for 16
// options: -n 2
#include "../program.h"

PROGRAM() {
  int out[4] = {0}, in[5];
  if (rank == 0) MPI_Send(out, 5, MPI_INT, 1, 0, WORLD);  // here
  if (rank == 1) MPI_Recv(in, 5, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
}
