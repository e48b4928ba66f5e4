// Sends with the wildcard tag.
// expect: invalid_argument
// message: MPI_Send: the tag is -1
// message: MPI_ANY_TAG is for receives only
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Send(&rank, 1, MPI_INT, right, MPI_ANY_TAG, WORLD);  // here
}
