// Uses the result of a split on the rank that was left out.
// expect: invalid_argument
// message: MPI_Barrier: the communicator is null
// message: is this rank no member of it?
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Comm part;
  MPI_Comm_split(WORLD, rank == 0 ? 0 : MPI_UNDEFINED, 0, &part);
  MPI_Barrier(part);  // here
  MPI_Comm_free(&part);
}
