// Gathers into a static array with room for only one block.
// expect: memory
// message: MPI_Gather writes 32 bytes, but `all` has room for 16
// options: -n 2
#include "../program.h"

static int all[4];

PROGRAM() {
  const int out[4] = {0};
  MPI_Gather(out, 4, MPI_INT, all, 4, MPI_INT, 0, WORLD);  // here
}
