// Waits on a window while a long message needs its wildcard receive.
// expect: passed
// options: -n 2
#include "../program.h"

PROGRAM() {
  static int values[200000];
  int cell = 0;
  MPI_Win window;
  MPI_Group all, other;
  MPI_Request request;
  MPI_Win_create(&cell, sizeof cell, 1, MPI_INFO_NULL, WORLD, &window);
  MPI_Comm_group(WORLD, &all);
  MPI_Group_incl(all, 1, &right, &other);
  if (rank == 0) {
    MPI_Win_post(other, 0, window);
    MPI_Irecv(values, 200000, MPI_INT, MPI_ANY_SOURCE, 0, WORLD, &request);
    MPI_Win_wait(window);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    CHECK(cell == size);
  } else {
    MPI_Send(values, 200000, MPI_INT, 0, 0, WORLD);
    MPI_Win_start(other, 0, window);
    MPI_Put(&size, 1, MPI_INT, 0, 0, 1, MPI_INT, window);
    MPI_Win_complete(window);
  }
  MPI_Group_free(&other);
  MPI_Group_free(&all);
  MPI_Win_free(&window);
}
