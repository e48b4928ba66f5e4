// Puts the index before the value in a pair for MPI_MAXLOC.
// expect: type_mismatch
// message: the member `index` of `best` holds int
// options: -n 2
#include "../program.h"

PROGRAM() {
  struct {
    int index;
    double value;
  } best = {rank, 1};
  MPI_Allreduce(MPI_IN_PLACE, &best, 1, MPI_DOUBLE_INT, MPI_MAXLOC, WORLD);  // here
}
