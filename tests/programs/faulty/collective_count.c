// Broadcasts fewer values than the other rank expects.
// expect: collective_mismatch
// message: in MPI_Bcast, the counts that are sent and received differ
// message: sends 1 x MPI_INT to rank 1
// message: expects 2 x MPI_INT from rank 0
// options: -n 2
#include "../program.h"

PROGRAM() {
  int values[2] = {0};
  MPI_Bcast(values, 1 + rank, MPI_INT, 0, WORLD);  // here
}
