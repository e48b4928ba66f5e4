// Two pending receives share one element.
// expect: buffer_in_use
// message: MPI_Irecv: the buffer overlaps one that is still being received into
// message: Complete it first
// options: -n 2
#include "../program.h"

PROGRAM() {
  int out[2] = {0}, in[3];
  MPI_Request requests[2];
  MPI_Irecv(in, 2, MPI_INT, left, 0, WORLD, &requests[0]);
  MPI_Irecv(in + 1, 2, MPI_INT, left, 1, WORLD, &requests[1]);  // here
  for (int tag = 0; tag < 2; tag++) MPI_Send(out, 2, MPI_INT, right, tag, WORLD);
  MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
}
