// Cancels receives: unmatched, persistent, and one for which it is too late.
// expect: passed
// options: -n 2
#include "../program.h"

static bool cancel(MPI_Request *request) {
  MPI_Status status;
  int cancelled;
  MPI_Cancel(request);
  MPI_Wait(request, &status);
  MPI_Test_cancelled(&status, &cancelled);
  return cancelled;
}

PROGRAM() {
  MPI_Request request;
  double other = 0;
  int in = -1;
  MPI_Irecv(&other, 1, MPI_DOUBLE, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &request);
  CHECK(cancel(&request) && other == 0);
  MPI_Recv_init(&in, 1, MPI_INT, left, 0, WORLD, &request);
  MPI_Start(&request);
  CHECK(cancel(&request) && in == -1);
  MPI_Barrier(WORLD);
  MPI_Start(&request);
  MPI_Send(&rank, 1, MPI_INT, right, 0, WORLD);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  CHECK(in == left);
  MPI_Request_free(&request);

  in = -1;
  MPI_Irecv(&in, 1, MPI_INT, left, 1, WORLD, &request);
  MPI_Ssend(&rank, 1, MPI_INT, right, 1, WORLD);
  MPI_Barrier(WORLD);
  CHECK(!cancel(&request) && in == left);
}
