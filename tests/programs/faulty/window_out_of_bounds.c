// Gives a displacement in bytes.
// expect: memory
// message: reaches bytes 16 to 19 of rank 1's window, which has 16
// options: -n 2
#include "../program.h"

PROGRAM() {
  int cells[4] = {0}, value = rank;
  MPI_Win window = window_over(cells, 4);
  MPI_Win_fence(0, window);
  if (rank == 0) MPI_Put(&value, 1, MPI_INT, 1, sizeof value, 1, MPI_INT, window);  // here
  MPI_Win_fence(0, window);
  MPI_Win_free(&window);
}
