// Every rank of a ring receives first.
// expect: deadlock
// message: every rank is waiting for another
// message: MPI_Recv from rank 1, tag 0
// message: Rank 0 waits for rank 2 to send, but that rank is waiting too
// options: -n 3
#include "../program.h"

PROGRAM() {
  int in;
  MPI_Recv(&in, 1, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE);  // here
  MPI_Send(&rank, 1, MPI_INT, right, 0, WORLD);
}
