// Two ranks accumulate into one element with different operators.
// expect: race
// message: same datatype and operator
// options: -n 2
#include "../program.h"

PROGRAM() {
  int cell = 1;
  MPI_Win window = window_over(&cell, 1);
  MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, window);
  MPI_Accumulate(&size, 1, MPI_INT, 0, 0, 1, MPI_INT, rank ? MPI_SUM : MPI_PROD, window);  // here
  MPI_Win_unlock(0, window);
  MPI_Win_free(&window);
}
