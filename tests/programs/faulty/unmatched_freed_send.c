// Nobody receives a send whose request was freed.
// expect: unmatched_message
// message: rank 1 never receives it
// message: MPI_Isend to rank 1, tag 0: 1 x MPI_INT
// options: -n 2
#include "../program.h"

PROGRAM() {
  if (rank != 0) return;
  MPI_Request request;
  MPI_Isend(&rank, 1, MPI_INT, 1, 0, WORLD, &request);  // here
  MPI_Request_free(&request);
}
