// Frees active requests, and learns from a later message that their buffers are free again.
// expect: passed
// options: -n 2
#include "../program.h"

static int value;

PROGRAM() {
  MPI_Request request;
  for (int round = 0; round < 4; round++) {
    int reply = -1;
    if (rank == 0) {
      value = round;
      if (round % 2) {
        MPI_Send_init(&value, 1, MPI_INT, 1, 0, WORLD, &request);
        MPI_Start(&request);
      } else {
        MPI_Isend(&value, 1, MPI_INT, 1, 0, WORLD, &request);
      }
      MPI_Request_free(&request);
      CHECK(request == MPI_REQUEST_NULL);
      MPI_Recv(&reply, 1, MPI_INT, 1, 0, WORLD, MPI_STATUS_IGNORE);
    } else {
      MPI_Recv(&reply, 1, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
      MPI_Send(&reply, 1, MPI_INT, 0, 0, WORLD);
    }
    CHECK(reply == round);
  }

  // The freed receive still takes the first message. Nothing tells when its buffer is written.
  static int discarded;
  if (rank == 0) {
    for (value = 1; value <= 2; value++) MPI_Ssend(&value, 1, MPI_INT, 1, 1, WORLD);
  } else {
    MPI_Irecv(&discarded, 1, MPI_INT, 0, 1, WORLD, &request);
    MPI_Request_free(&request);
    MPI_Recv(&value, 1, MPI_INT, 0, 1, WORLD, MPI_STATUS_IGNORE);
    CHECK(value == 2);
  }
}
