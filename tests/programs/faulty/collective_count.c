// Broadcasts fewer values than the other rank expects.
// expect: collective_mismatch
// options: -n 2
#include "../program.h"

PROGRAM() {
  int values[2] = {0};
  MPI_Bcast(values, 1 + rank, MPI_INT, 0, WORLD);  // here
}
