// Passes MPI_IN_PLACE to a reduction off the root.
// expect: invalid_argument
// message: MPI_Reduce: the send buffer cannot be MPI_IN_PLACE on this rank
// options: -n 2
#include "../program.h"

PROGRAM() {
  int sum = rank;
  MPI_Reduce(MPI_IN_PLACE, &sum, 1, MPI_INT, MPI_SUM, 0, WORLD);  // here
}
