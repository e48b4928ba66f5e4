// Gives the total as the receive count of a gather.
// expect: collective_mismatch
// message: in MPI_Gather, the counts
// message: sends 1 x MPI_INT
// message: expects 2 x MPI_INT
// message: A count is for one rank, not for all together
// options: -n 2
#include "../program.h"

PROGRAM() {
  int all[4];
  MPI_Gather(&rank, 1, MPI_INT, all, size, MPI_INT, 0, WORLD);  // here
}
