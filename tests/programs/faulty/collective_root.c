// Every rank takes itself for the root.
// expect: collective_mismatch
// message: the ranks name different roots
// message: MPI_Bcast, root rank 0
// message: MPI_Bcast, root rank 2
// options: -n 3
#include "../program.h"

PROGRAM() {
  int value = 0;
  MPI_Bcast(&value, 1, MPI_INT, rank, WORLD);  // here
}
