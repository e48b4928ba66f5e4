// The target writes its element, long after the fence, while another reads it.
// expect: race
// message: writes there itself
// options: -n 2
#include "../program.h"

PROGRAM() {
  int cells[4] = {0}, value = rank;
  MPI_Win window = window_over(cells, 4);
  MPI_Win_fence(0, window);
  if (rank == 0) MPI_Get(&value, 1, MPI_INT, 1, 0, 1, MPI_INT, window);  // here
  for (volatile int i = 0; i < 10000; i++) continue;
  if (rank == 1) cells[0] = 7;
  MPI_Win_fence(0, window);
  MPI_Win_free(&window);
}
