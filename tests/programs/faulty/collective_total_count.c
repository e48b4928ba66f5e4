// Gives the total as the receive count of a gather.
// expect: collective_mismatch
// options: -n 2
#include "../program.h"

PROGRAM() {
  int all[4];
  MPI_Gather(&rank, 1, MPI_INT, all, size, MPI_INT, 0, WORLD);  // here
}
