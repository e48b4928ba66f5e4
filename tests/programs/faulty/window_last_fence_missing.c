// Frees a window whose last put is not complete.
// expect: invalid_argument
// message: Call MPI_Win_fence first
// options: -n 2
#include "../program.h"

PROGRAM() {
  int cells[4] = {0}, value = rank;
  MPI_Win window = window_over(cells, 4);
  MPI_Win_fence(0, window);
  if (rank == 0) MPI_Put(&value, 1, MPI_INT, 1, 0, 1, MPI_INT, window);
  MPI_Win_free(&window);  // here
  if (window == MPI_WIN_NULL) return;
  MPI_Win_free(&window);
}
