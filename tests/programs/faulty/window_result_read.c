// Uses what it gets before the fence.
// expect: buffer_in_use
// message: reads the result buffer
// options: -n 2
#include "../program.h"

PROGRAM() {
  int cells[4] = {0}, value = rank;
  MPI_Win window = window_over(cells, 4);
  MPI_Win_fence(0, window);
  if (rank == 0) MPI_Get(&value, 1, MPI_INT, 1, 0, 1, MPI_INT, window);
  printf("%d\n", value);  // here
  MPI_Win_fence(0, window);
  MPI_Win_free(&window);
}
