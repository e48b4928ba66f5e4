// Polls for a late message, gives up polling by the clock, and ends on a nonblocking barrier.
// expect: passed
// options: -n 3
#include <unistd.h>

#include "../program.h"

// Every rank is polling or blocked, yet nothing is stuck: the poller stops of its own accord.
static void gives_up(void) {
  int flag = 0, value = rank;
  for (double start = MPI_Wtime(); rank == 0 && MPI_Wtime() < start + 0.6;) {
    MPI_Iprobe(MPI_ANY_SOURCE, 99, WORLD, &flag, MPI_STATUS_IGNORE);
  }
  MPI_Bcast(&value, 1, MPI_INT, 0, WORLD);
  CHECK(!flag && value == 0);
}

static void counts_its_tries(void) {
  int flag = 0, value = rank;
  MPI_Request request;
  if (rank == 0) {
    MPI_Irecv(&value, 1, MPI_INT, 1, 0, WORLD, &request);
    for (int i = 0; i < 2000; i++) MPI_Test(&request, &flag, MPI_STATUS_IGNORE);
    CHECK(!flag);
    MPI_Send(NULL, 0, MPI_INT, 1, 0, WORLD);
    while (!flag) MPI_Test(&request, &flag, MPI_STATUS_IGNORE);
    CHECK(value == 1);
  } else if (rank == 1) {
    MPI_Recv(NULL, 0, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
    usleep(100000);
    MPI_Send(&value, 1, MPI_INT, 0, 0, WORLD);
  }
}

static void sparse_exchange(void) {
  MPI_Request send, barrier = MPI_REQUEST_NULL;
  int sent = 0, done = 0, received = 0;
  MPI_Issend(&rank, 1, MPI_INT, rank ? 0 : 2, 1, WORLD, &send);
  while (!done) {
    MPI_Status status;
    int flag, in;
    MPI_Iprobe(MPI_ANY_SOURCE, 1, WORLD, &flag, &status);
    if (flag) {
      MPI_Recv(&in, 1, MPI_INT, status.MPI_SOURCE, 1, WORLD, &status);
      CHECK(in == status.MPI_SOURCE);
      received++;
    }
    if (sent) {
      MPI_Test(&barrier, &done, MPI_STATUS_IGNORE);
    } else {
      MPI_Test(&send, &sent, MPI_STATUS_IGNORE);
      if (sent) MPI_Ibarrier(WORLD, &barrier);
    }
  }
  CHECK(received == (rank == 0 ? 2 : rank - 1));
}

PROGRAM() {
  gives_up();
  counts_its_tries();
  sparse_exchange();
}
