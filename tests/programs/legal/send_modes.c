// Sends round a ring in every mode, blocking and not, with short and long messages.
// expect: passed
// options: -n 3
#include "../program.h"

enum { LONG = 50000 };
static int out[LONG], in[LONG];
static char room[sizeof out + MPI_BSEND_OVERHEAD];

static void pass(int mode, int count) {
  MPI_Request receive, send = MPI_REQUEST_NULL;
  MPI_Status status;
  fill(out, count, 10 * rank + mode);
  MPI_Irecv(in, count, MPI_INT, left, mode, WORLD, &receive);
  MPI_Barrier(WORLD);  // A ready send needs its receive posted.
  if (mode == 0) MPI_Send(out, count, MPI_INT, right, mode, WORLD);
  if (mode == 1) MPI_Ssend(out, count, MPI_INT, right, mode, WORLD);
  if (mode == 2) MPI_Rsend(out, count, MPI_INT, right, mode, WORLD);
  if (mode == 3) MPI_Bsend(out, count, MPI_INT, right, mode, WORLD);
  if (mode == 4) MPI_Isend(out, count, MPI_INT, right, mode, WORLD, &send);
  if (mode == 5) MPI_Issend(out, count, MPI_INT, right, mode, WORLD, &send);
  if (mode == 6) MPI_Irsend(out, count, MPI_INT, right, mode, WORLD, &send);
  if (mode == 7) MPI_Ibsend(out, count, MPI_INT, right, mode, WORLD, &send);
  MPI_Wait(&send, MPI_STATUS_IGNORE);
  fill(out, count, -1);
  MPI_Wait(&receive, &status);
  CHECK(describes(&status, left, mode, count) && is_filled(in, count, 10 * left + mode));
  CHECK(send == MPI_REQUEST_NULL && receive == MPI_REQUEST_NULL);
}

PROGRAM() {
  for (int mode = 0; mode < 16; mode++) {
    void *detached;
    int bytes;
    MPI_Buffer_attach(room, sizeof room);
    pass(mode / 2, mode % 2 ? LONG : 1);
    MPI_Buffer_detach(&detached, &bytes);
    CHECK(detached == room && bytes == sizeof room);
  }
}
