// The last rank sends less than the root has listed for it.
// expect: collective_mismatch
// message: in MPI_Gatherv, the counts
// message: sends 1 x MPI_INT to rank 0
// message: expects 2 x MPI_INT from rank 2
// options: -n 3
#include "../program.h"

PROGRAM() {
  const int counts[] = {1, 1, 2}, starts[] = {0, 1, 2};
  int all[4];
  MPI_Gatherv(&rank, 1, MPI_INT, all, counts, starts, MPI_INT, 0, WORLD);  // here
}
