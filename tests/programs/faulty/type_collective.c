// Gathers ints as floats.
// expect: type_mismatch
// message: in MPI_Gather, the types that are sent and received differ
// message: sends 1 x MPI_INT
// message: expects 1 x MPI_FLOAT
// options: -n 2
#include "../program.h"

PROGRAM() {
  float all[2];
  MPI_Gather(&rank, 1, MPI_INT, all, 1, MPI_FLOAT, 0, WORLD);  // here
}
