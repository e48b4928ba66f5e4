// Starts an epoch on a rank that never posts one.
// expect: deadlock
// message: Rank 1 must first call MPI_Win_post
// options: -n 2
#include "../program.h"

PROGRAM() {
  int cells[4] = {0}, value = rank;
  MPI_Win window = window_over(cells, 4);
  MPI_Group all, other;
  MPI_Comm_group(WORLD, &all);
  MPI_Group_excl(all, 1, &value, &other);
  if (rank == 0) MPI_Win_start(other, 0, window);  // here
  MPI_Win_free(&window);
}
