// Builds a lock from atomic calls, and counts under it with plain gets and puts.
// expect: passed
// options: -n 3
#include "../program.h"

PROGRAM() {
  enum { LOCK, COUNT, ROUNDS = 50 };
  int cells[2] = {0};
  const int is_free = 0, is_taken = 1;
  MPI_Win window = window_over(cells, 2);
  MPI_Win_lock_all(0, window);
  for (int round = 0; round < ROUNDS; round++) {
    int seen = is_taken;
    while (seen == is_taken) {
      MPI_Compare_and_swap(&is_taken, &is_free, &seen, MPI_INT, 0, LOCK, window);
      MPI_Win_flush(0, window);
    }
    MPI_Get(&seen, 1, MPI_INT, 0, COUNT, 1, MPI_INT, window);
    MPI_Win_flush(0, window);
    seen++;
    MPI_Put(&seen, 1, MPI_INT, 0, COUNT, 1, MPI_INT, window);
    MPI_Win_flush(0, window);
    MPI_Accumulate(&is_free, 1, MPI_INT, 0, LOCK, 1, MPI_INT, MPI_REPLACE, window);
    MPI_Win_flush(0, window);
  }
  MPI_Win_unlock_all(window);
  MPI_Win_free(&window);
  CHECK(rank > 0 || cells[COUNT] == ROUNDS * size);
}
