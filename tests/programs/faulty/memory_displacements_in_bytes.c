// Gives the displacements of a gather in bytes.
// expect: memory
// message: count elements, and not bytes
// options: -n 2
#include "../program.h"

PROGRAM() {
  double mine = rank, *all = calloc(size, sizeof *all);
  int counts[] = {1, 1}, starts[] = {0, sizeof mine};
  MPI_Gatherv(&mine, 1, MPI_DOUBLE, all, counts, starts, MPI_DOUBLE, 0, WORLD);  // here
  free(all);
}
