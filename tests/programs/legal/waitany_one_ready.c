// Waits for any of two receives, of which one is sent only after the wait has returned.
// expect: passed
// options: -n 3
#include "../program.h"

PROGRAM() {
  for (int round = 0; round < 2; round++) {
    int in[2], index, count, indices[2];
    MPI_Request requests[2], moved;
    if (rank == 0) {
      MPI_Irecv(&in[0], 1, MPI_INT, 1, 0, WORLD, &requests[0]);
      MPI_Irecv(&in[1], 1, MPI_INT, 2, 0, WORLD, &requests[1]);
      if (round == 0) {
        MPI_Waitany(2, requests, &index, MPI_STATUS_IGNORE);
        CHECK(index == 1);
      } else {
        MPI_Waitsome(2, requests, &count, indices, MPI_STATUSES_IGNORE);
        CHECK(count == 1 && indices[0] == 1);
      }
      // A handle is a value: a copy completes the request as well as the original.
      moved = requests[0];
      requests[0] = MPI_REQUEST_NULL;
      MPI_Send(&in[1], 1, MPI_INT, 1, 0, WORLD);
      MPI_Wait(&moved, MPI_STATUS_IGNORE);
      CHECK(in[0] == 2);
    } else if (rank == 1) {
      MPI_Recv(in, 1, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
      MPI_Send(in, 1, MPI_INT, 0, 0, WORLD);
    } else {
      for (double start = MPI_Wtime(); MPI_Wtime() < start + 0.2;) continue;
      MPI_Send(&rank, 1, MPI_INT, 0, 0, WORLD);
    }
    MPI_Barrier(WORLD);
  }
}
