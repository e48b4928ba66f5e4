// Sends one int from NULL.
// expect: invalid_argument
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Send(NULL, 1, MPI_INT, right, 0, WORLD);  // here
}
