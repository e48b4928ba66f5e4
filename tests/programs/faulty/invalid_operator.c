// Takes the bitwise and of doubles.
// expect: invalid_argument
// message: MPI refused MPI_Allreduce:
// options: -n 2
#include "../program.h"

PROGRAM() {
  double mine = rank, all;
  MPI_Allreduce(&mine, &all, 1, MPI_DOUBLE, MPI_BAND, WORLD);  // here
}
