// Uses the same elements of a window in ways that are ordered, or atomic.
// expect: passed
// options: -n 3
#include "../program.h"

static void between_fences(int *cells, MPI_Win window) {
  int got = 0;
  MPI_Win_fence(0, window);
  MPI_Put(&rank, 1, MPI_INT, right, 0, 1, MPI_INT, window);
  MPI_Accumulate(&size, 1, MPI_INT, 0, 1, 1, MPI_INT, MPI_SUM, window);
  cells[2] = 5;
  MPI_Win_fence(0, window);
  CHECK(cells[0] == left);
  MPI_Get(&got, 1, MPI_INT, 0, 1, 1, MPI_INT, window);
  MPI_Win_fence(MPI_MODE_NOSUCCEED, window);
  CHECK(got == size * size);
}

static void under_locks(const int *cells, MPI_Win window) {
  int count = 0;
  MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, window);
  MPI_Get(&count, 1, MPI_INT, 0, 3, 1, MPI_INT, window);
  MPI_Win_flush(0, window);
  count++;
  MPI_Put(&count, 1, MPI_INT, 0, 3, 1, MPI_INT, window);
  MPI_Win_unlock(0, window);
  MPI_Barrier(WORLD);
  CHECK(rank > 0 || cells[3] == size);
  MPI_Barrier(WORLD);
  // A token orders the writes, though the locks are shared.
  if (rank > 0) MPI_Recv(&count, 1, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE);
  MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, window);
  MPI_Put(&rank, 1, MPI_INT, 0, 3, 1, MPI_INT, window);
  MPI_Win_unlock(0, window);
  if (right > 0) MPI_Send(&count, 1, MPI_INT, right, 0, WORLD);
  MPI_Barrier(WORLD);
}

static void after_posting(int *cells, MPI_Win window) {
  MPI_Group all, origin, target;
  MPI_Comm_group(WORLD, &all);
  MPI_Group_incl(all, 1, &left, &origin);
  MPI_Group_incl(all, 1, &right, &target);
  for (int round = 0; round < 3; round++) {
    cells[0] = -1;
    MPI_Win_post(origin, 0, window);
    MPI_Win_start(target, 0, window);
    MPI_Put(&round, 1, MPI_INT, right, 0, 1, MPI_INT, window);
    MPI_Win_complete(window);
    MPI_Win_wait(window);
    CHECK(cells[0] == round);
  }
  MPI_Group_free(&all);
  MPI_Group_free(&origin);
  MPI_Group_free(&target);
}

PROGRAM() {
  int cells[4] = {0};
  MPI_Win window = window_over(cells, 4);
  between_fences(cells, window);
  under_locks(cells, window);
  after_posting(cells, window);
  MPI_Win_free(&window);
}
