// Never frees a communicator.
// expect: warning leak
// message: the communicator made here is never freed
// message: Call MPI_Comm_free
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Comm copy;
  MPI_Comm_dup(WORLD, &copy);  // here
  MPI_Barrier(copy);
}
