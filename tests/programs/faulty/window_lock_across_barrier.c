// Keeps an exclusive lock while it waits for the ranks that want it too.
// expect: deadlock
// message: has the lock, and does not unlock before it waits itself
// options: -n 2
#include "../program.h"

PROGRAM() {
  int cells[4] = {0}, value = rank;
  MPI_Win window = window_over(cells, 4);
  if (rank == 1) MPI_Recv(&value, 1, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
  MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, window);  // here
  if (rank == 0) MPI_Send(&value, 1, MPI_INT, 1, 0, WORLD);
  MPI_Barrier(WORLD);
  MPI_Win_unlock(0, window);
  MPI_Win_free(&window);
}
