// Nobody receives a send whose request was freed.
// expect: unmatched_message
// options: -n 2
#include "../program.h"

PROGRAM() {
  if (rank != 0) return;
  MPI_Request request;
  MPI_Isend(&rank, 1, MPI_INT, 1, 0, WORLD, &request);  // here
  MPI_Request_free(&request);
}
