// Puts a float into a window of ints.
// expect: type_mismatch
// message: `cells` holds int, but MPI_Put takes it as MPI_FLOAT
// options: -n 2
#include "../program.h"

PROGRAM() {
  int cells[4] = {0}, value = rank;
  MPI_Win window = window_over(cells, 4);
  float share = (float)value;
  MPI_Win_fence(0, window);
  if (rank == 0) MPI_Put(&share, 1, MPI_FLOAT, 1, 0, 1, MPI_FLOAT, window);  // here
  MPI_Win_fence(0, window);
  MPI_Win_free(&window);
}
