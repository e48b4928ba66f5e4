// Sends one int from NULL.
// expect: invalid_argument
// message: MPI_Send: the send buffer is NULL, but its count is 1
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Send(NULL, 1, MPI_INT, right, 0, WORLD);  // here
}
