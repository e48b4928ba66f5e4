// Restarts persistent requests, and uses their buffers and waits for them while inactive.
// expect: passed
// options: -n 3
#include "../program.h"

PROGRAM() {
  int out = -1, in[3], index, flag, count, indices[6];
  MPI_Request requests[6], unused;
  MPI_Status statuses[6];
  for (int i = 0; i < 3; i++) MPI_Recv_init(&in[i], 1, MPI_INT, left, i, WORLD, &requests[i]);
  MPI_Send_init(&out, 1, MPI_INT, right, 0, WORLD, &requests[3]);
  MPI_Ssend_init(&out, 1, MPI_INT, right, 1, WORLD, &requests[4]);
  MPI_Rsend_init(&out, 1, MPI_INT, right, 2, WORLD, &requests[5]);
  MPI_Recv_init(in, 3, MPI_INT, left, 0, WORLD, &unused);
  for (int round = 0; round < 4; round++) {
    MPI_Wait(&requests[round], statuses);
    CHECK(is_empty(statuses));
    MPI_Test(&requests[round], &flag, statuses);
    CHECK(flag && is_empty(statuses));
    MPI_Waitany(6, requests, &index, statuses);
    MPI_Waitsome(6, requests, &count, indices, statuses);
    CHECK(index == MPI_UNDEFINED && count == MPI_UNDEFINED);

    out = 10 * round + rank;
    fill(in, 3, -9);
    MPI_Startall(3, requests);
    MPI_Barrier(WORLD);
    for (int i = 3; i < 6; i++) MPI_Start(&requests[i]);
    MPI_Waitall(6, requests, statuses);
    for (int i = 0; i < 3; i++) {
      CHECK(in[i] == 10 * round + left && describes(&statuses[i], left, i, 1));
    }
  }
  MPI_Request_free(&unused);

  // One persistent wildcard matches a different plain send each time.
  MPI_Request any;
  MPI_Recv_init(in, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &any);
  if (rank != 0) MPI_Send(&rank, 1, MPI_INT, 0, rank, WORLD);
  for (int i = 1; rank == 0 && i < size; i++) {
    MPI_Start(&any);
    MPI_Wait(&any, statuses);
    CHECK(describes(statuses, in[0], in[0], 1));
  }
  MPI_Request_free(&any);
  for (int i = 0; i < 6; i++) MPI_Request_free(&requests[i]);
}
