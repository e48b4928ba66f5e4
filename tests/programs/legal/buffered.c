// Relies on buffered sends being local, in orders that would deadlock in any other mode.
// expect: passed
// options: -n 2
#include "../program.h"

static char room[8 * (sizeof(int) + MPI_BSEND_OVERHEAD)];

PROGRAM() {
  MPI_Request request;
  MPI_Status status;
  void *detached;
  int value = 0, bytes;
  MPI_Buffer_attach(room, sizeof room);
  MPI_Bsend(&value, 1, MPI_INT, right, 0, WORLD);
  value = 1;
  MPI_Ibsend(&value, 1, MPI_INT, right, 1, WORLD, &request);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  MPI_Bsend_init(&value, 1, MPI_INT, right, 2, WORLD, &request);
  value = 2;
  MPI_Start(&request);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  MPI_Request_free(&request);
  MPI_Barrier(WORLD);
  for (int tag = 2; tag >= 0; tag--) {
    MPI_Recv(&value, 1, MPI_INT, left, tag, WORLD, &status);
    CHECK(value == tag && describes(&status, left, tag, 1));
  }
  MPI_Buffer_detach(&detached, &bytes);

  // MPI_Finalize detaches this one, and the sender gets there before the receive is posted.
  MPI_Buffer_attach(detached, bytes);
  if (rank == 0) {
    value = 7;
    MPI_Bsend(&value, 1, MPI_INT, 1, 3, WORLD);
  } else {
    for (double start = MPI_Wtime(); MPI_Wtime() < start + 0.3;) continue;
    MPI_Recv(&value, 1, MPI_INT, 0, 3, WORLD, MPI_STATUS_IGNORE);
    CHECK(value == 7);
  }
}
