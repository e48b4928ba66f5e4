// Gathers ints as floats.
// expect: type_mismatch
// options: -n 2
#include "../program.h"

PROGRAM() {
  float all[2];
  MPI_Gather(&rank, 1, MPI_INT, all, 1, MPI_FLOAT, 0, WORLD);  // here
}
