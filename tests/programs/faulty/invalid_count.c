// Receives a negative count.
// expect: invalid_argument
// message: MPI_Recv: a receive count is negative (-1)
// options: -n 2
#include "../program.h"

PROGRAM() {
  int in;
  MPI_Recv(&in, -1, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE);  // here
}
