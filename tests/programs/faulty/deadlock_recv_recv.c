// Every rank of a ring receives first.
// expect: deadlock
// options: -n 3
#include "../program.h"

PROGRAM() {
  int in;
  MPI_Recv(&in, 1, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE);  // here
  MPI_Send(&rank, 1, MPI_INT, right, 0, WORLD);
}
