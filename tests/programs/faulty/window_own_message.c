// The target receives into the element that another rank writes.
// expect: race
// message: MPI_Recv writes
// message: MPI_Put writes
// options: -n 3
#include "../program.h"

PROGRAM() {
  int cells[4] = {0}, value = rank;
  MPI_Win window = window_over(cells, 4);
  MPI_Win_fence(0, window);
  if (rank == 0) MPI_Put(&value, 1, MPI_INT, 1, 0, 1, MPI_INT, window);  // here
  if (rank == 2) MPI_Send(&value, 1, MPI_INT, 1, 0, WORLD);
  if (rank == 1) MPI_Recv(cells, 1, MPI_INT, 2, 0, WORLD, MPI_STATUS_IGNORE);
  MPI_Win_fence(0, window);
  MPI_Win_free(&window);
}
