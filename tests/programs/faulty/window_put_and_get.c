// One rank reads the element that another writes.
// expect: race
// message: byte 0 in the window of rank 1
// message: MPI_Put writes
// message: MPI_Get reads
// options: -n 3
#include "../program.h"

PROGRAM() {
  int cells[4] = {0}, value = rank;
  MPI_Win window = window_over(cells, 4);
  MPI_Win_fence(0, window);
  if (rank == 0) MPI_Put(&value, 1, MPI_INT, 1, 0, 1, MPI_INT, window);
  if (rank == 2) MPI_Get(&value, 1, MPI_INT, 1, 0, 1, MPI_INT, window);  // here
  MPI_Win_fence(0, window);
  MPI_Win_free(&window);
}
