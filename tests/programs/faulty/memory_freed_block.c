// Broadcasts from a block that it has freed.
// expect: memory
// message: the buffer of MPI_Bcast has been freed
// options: -n 2
#include "../program.h"

PROGRAM() {
  int *volatile values = calloc(4, sizeof(int));
  free(values);
  MPI_Bcast(values, 4, MPI_INT, 0, WORLD);  // NOLINT(clang-analyzer-unix.Malloc)  // here
}
