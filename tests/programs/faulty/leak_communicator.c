// Never frees a communicator.
// expect: warning leak
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Comm copy;
  MPI_Comm_dup(WORLD, &copy);  // here
  MPI_Barrier(copy);
}
