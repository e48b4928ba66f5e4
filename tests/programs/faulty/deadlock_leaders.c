// The leaders of two groups name different tags.
// expect: deadlock
// message: Rank 1 is in MPI_Intercomm_create too, but with another tag
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Comm both;
  MPI_Intercomm_create(MPI_COMM_SELF, 0, WORLD, 1 - rank, rank, &both);  // here
  MPI_Comm_free(&both);
}
