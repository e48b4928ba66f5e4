// Has counts for the workers only.
// expect: memory
// message: array of counts has room for 8
// message: an element for each rank
// options: -n 3
#include "../program.h"

PROGRAM() {
  int *counts = calloc(size - 1, sizeof *counts), starts[3] = {0}, all[3];
  MPI_Allgatherv(&rank, 0, MPI_INT, all, counts, starts, MPI_INT, WORLD);  // here
  free(counts);
}
