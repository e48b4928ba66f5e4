// Puts before any fence.
// expect: invalid_argument
// message: no epoch is open for rank 1
// options: -n 2
#include "../program.h"

PROGRAM() {
  int cells[4] = {0}, value = rank;
  MPI_Win window = window_over(cells, 4);
  if (rank == 0) MPI_Put(&value, 1, MPI_INT, 1, 0, 1, MPI_INT, window);  // here
  MPI_Win_fence(0, window);
  MPI_Win_free(&window);
}
