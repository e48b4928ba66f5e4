// Gathers two values from each rank into an array with one for each.
// expect: memory
// message: writes 16 bytes, but `all` has room for 8
// options: -n 2
#include "../program.h"

PROGRAM() {
  int mine[2] = {rank, rank};
  int all[size];
  MPI_Allgather(mine, 2, MPI_INT, all, 2, MPI_INT, WORLD);  // here
}
