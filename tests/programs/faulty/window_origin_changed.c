// Reuses the buffer of a put before the fence.
// expect: buffer_in_use
// message: The origin buffer of this call was changed
// options: -n 2
#include "../program.h"

PROGRAM() {
  int cells[4] = {0}, value = rank;
  MPI_Win window = window_over(cells, 4);
  MPI_Win_fence(0, window);
  for (value = 0; rank == 0 && value < 4; value++)
    MPI_Put(&value, 1, MPI_INT, 1, value, 1, MPI_INT, window);  // here
  MPI_Win_fence(0, window);
  MPI_Win_free(&window);
}
