// Both sides pass an int array as MPI_DOUBLE, within its bounds.
// expect: type_mismatch
// message: `values` holds int, but MPI_Bcast takes it as MPI_DOUBLE
// options: -n 2
#include "../program.h"

PROGRAM() {
  int values[4] = {0};
  MPI_Bcast(values, 2, MPI_DOUBLE, 0, WORLD);  // here
}
