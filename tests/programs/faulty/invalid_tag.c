// Sends with the wildcard tag.
// expect: invalid_argument
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Send(&rank, 1, MPI_INT, right, MPI_ANY_TAG, WORLD);  // here
}
