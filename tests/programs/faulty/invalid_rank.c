// The last rank sends past the end.
// expect: invalid_argument
// message: MPI_Send: the destination is 2, but the ranks are 0 to 1
// options: -n 2
#include "../program.h"

PROGRAM() {
  if (rank == size - 1) MPI_Send(&rank, 1, MPI_INT, rank + 1, 0, WORLD);  // here
}
