// Uses each kind of one-sided synchronisation while point-to-point requests are pending.
// expect: passed
// options: -n 3
#include "../program.h"

PROGRAM() {
  int *cells, in, got;
  MPI_Win window;
  MPI_Group all, origin, target;
  MPI_Request requests[2];
  MPI_Win_allocate(4 * sizeof(int), sizeof(int), MPI_INFO_NULL, WORLD, &cells, &window);
  memset(cells, 0, 4 * sizeof(int));

  // Rank 1 reaches the fence only if rank 0's receive matches while rank 0 is inside it.
  if (rank == 0) MPI_Irecv(&in, 1, MPI_INT, MPI_ANY_SOURCE, 0, WORLD, &requests[0]);
  if (rank == 1) MPI_Ssend(&rank, 1, MPI_INT, 0, 0, WORLD);
  MPI_Win_fence(0, window);
  MPI_Put(&rank, 1, MPI_INT, right, 0, 1, MPI_INT, window);
  MPI_Accumulate(&rank, 1, MPI_INT, 0, 1, 1, MPI_INT, MPI_SUM, window);
  MPI_Win_fence(MPI_MODE_NOSUCCEED, window);
  if (rank == 0) MPI_Wait(&requests[0], MPI_STATUS_IGNORE);
  CHECK(cells[0] == left && (rank != 0 || (cells[1] == 3 && in == 1)));
  MPI_Barrier(WORLD);

  MPI_Irecv(&in, 1, MPI_INT, left, 1, WORLD, &requests[0]);
  MPI_Win_lock(MPI_LOCK_SHARED, right, 0, window);
  MPI_Rget(&got, 1, MPI_INT, right, 0, 1, MPI_INT, window, &requests[1]);
  MPI_Send(&rank, 1, MPI_INT, right, 1, WORLD);
  MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
  CHECK(got == rank && in == left);
  MPI_Fetch_and_op(&size, &got, MPI_INT, right, 2, MPI_REPLACE, window);
  MPI_Win_unlock(right, window);
  CHECK(got == 0);
  MPI_Barrier(WORLD);

  MPI_Win_get_group(window, &all);
  MPI_Group_incl(all, 1, &right, &origin);
  MPI_Group_incl(all, 1, &left, &target);
  MPI_Isend(&rank, 1, MPI_INT, right, 2, WORLD, &requests[0]);
  MPI_Win_post(origin, 0, window);
  MPI_Win_start(target, 0, window);
  MPI_Put(&rank, 1, MPI_INT, left, 3, 1, MPI_INT, window);
  MPI_Win_complete(window);
  MPI_Win_wait(window);
  MPI_Recv(&in, 1, MPI_INT, left, 2, WORLD, MPI_STATUS_IGNORE);
  MPI_Wait(&requests[0], MPI_STATUS_IGNORE);
  CHECK(cells[2] == size && cells[3] == right && in == left);
  MPI_Group_free(&all);
  MPI_Group_free(&origin);
  MPI_Group_free(&target);
  MPI_Win_free(&window);
}
