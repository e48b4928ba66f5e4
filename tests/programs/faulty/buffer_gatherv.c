// Gathers two blocks into places that overlap.
// expect: buffer_in_use
// message: MPI_Gatherv: two messages or blocks that this line receives overlap
// options: -n 2
#include "../program.h"

PROGRAM() {
  const int out[2] = {0}, counts[] = {2, 2}, starts[] = {0, 1};
  int all[4];
  MPI_Gatherv(out, 2, MPI_INT, all, counts, starts, MPI_INT, 0, WORLD);  // here
}
