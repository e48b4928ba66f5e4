// Waits for either neighbour before it sends to them.
// expect: deadlock
// message: MPI_Waitany for MPI_Irecv from rank 2, tag 0
// message: Rank 0 waits for rank 2 to send
// options: -n 3
#include "../program.h"

PROGRAM() {
  int in[2], index;
  MPI_Request requests[2];
  MPI_Irecv(&in[0], 1, MPI_INT, left, 0, WORLD, &requests[0]);
  MPI_Irecv(&in[1], 1, MPI_INT, right, 0, WORLD, &requests[1]);
  MPI_Waitany(2, requests, &index, MPI_STATUS_IGNORE);  // here
  MPI_Send(&rank, 1, MPI_INT, left, 0, WORLD);
  MPI_Send(&rank, 1, MPI_INT, right, 0, WORLD);
  MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
}
