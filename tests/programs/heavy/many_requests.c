// Has 100,000 requests pending: distinct tags received in reverse order, then wildcards.
// expect: passed
// options: -n 2
#include "../program.h"

// The libraries search their queues in order: reversing all the tags at once takes minutes.
enum { COUNT = 100000, BLOCK = 500 };
static int values[COUNT];
static MPI_Request requests[COUNT];

static void transfer(bool wildcards) {
  fill(values, COUNT, rank == 0 ? 0 : -COUNT);
  for (int i = 0; rank == 1 && i < COUNT; i++) {
    const int slot = wildcards ? i : i / BLOCK * BLOCK + BLOCK - 1 - i % BLOCK;
    MPI_Irecv(&values[slot], 1, MPI_INT, wildcards ? MPI_ANY_SOURCE : 0,
              wildcards ? MPI_ANY_TAG : slot, WORLD, &requests[i]);
  }
  for (int i = 0; i < COUNT; i++) {
    if (i % 2000 == 0) MPI_Barrier(WORLD);  // Open MPI crawls under a long backlog of sends.
    if (rank == 0) MPI_Isend(&values[i], 1, MPI_INT, 1, i, WORLD, &requests[i]);
  }
  for (int i = COUNT - 1; !wildcards && i >= 0; i--) MPI_Wait(&requests[i], MPI_STATUS_IGNORE);
  MPI_Waitall(COUNT, requests, MPI_STATUSES_IGNORE);
  CHECK(is_filled(values, COUNT, 0));
}

PROGRAM() {
  transfer(false);
  transfer(true);
}
