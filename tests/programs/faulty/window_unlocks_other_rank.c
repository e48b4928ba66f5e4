// Unlocks a rank that it has not locked.
// expect: invalid_argument
// message: the target is not locked
// options: -n 2
#include "../program.h"

PROGRAM() {
  int cells[4] = {0}, value = rank;
  MPI_Win window = window_over(cells, 4);
  MPI_Win_lock(MPI_LOCK_SHARED, right, 0, window);
  MPI_Get(&value, 1, MPI_INT, right, 0, 1, MPI_INT, window);
  MPI_Win_unlock(rank, window);  // here
  MPI_Win_free(&window);
}
