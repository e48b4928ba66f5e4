// The target reads its element in the epoch that writes it.
// expect: race
// message: reads there itself
// options: -n 2
#include "../program.h"

PROGRAM() {
  int cells[4] = {0}, value = rank;
  MPI_Win window = window_over(cells, 4);
  MPI_Win_fence(0, window);
  if (rank == 0) MPI_Put(&value, 1, MPI_INT, 1, 0, 1, MPI_INT, window);  // here
  if (rank == 1) value = cells[0];
  MPI_Win_fence(0, window);
  MPI_Win_free(&window);
}
