// Two ranks write one element under shared locks.
// expect: race
// message: MPI_LOCK_EXCLUSIVE
// options: -n 2
#include "../program.h"

PROGRAM() {
  int cells[4] = {0}, value = rank;
  MPI_Win window = window_over(cells, 4);
  MPI_Win_lock(MPI_LOCK_SHARED, 1, 0, window);
  MPI_Put(&value, 1, MPI_INT, 1, 0, 1, MPI_INT, window);  // here
  MPI_Win_unlock(1, window);
  MPI_Win_free(&window);
}
