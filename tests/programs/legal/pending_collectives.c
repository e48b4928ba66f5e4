// Has several collectives pending, begun in different orders on different communicators.
// expect: passed
// options: -n 3
#include "../program.h"

PROGRAM() {
  MPI_Comm copy;
  MPI_Request requests[4];
  int sum, largest, shared = rank, blocking, token = rank;
  MPI_Comm_dup(WORLD, &copy);
  if (rank == 0) MPI_Iallreduce(&rank, &largest, 1, MPI_INT, MPI_MAX, copy, &requests[0]);
  MPI_Iallreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, WORLD, &requests[1]);
  MPI_Ibcast(&shared, 1, MPI_INT, 2, WORLD, &requests[2]);
  MPI_Allreduce(&rank, &blocking, 1, MPI_INT, MPI_MIN, WORLD);
  if (rank != 0) MPI_Iallreduce(&rank, &largest, 1, MPI_INT, MPI_MAX, copy, &requests[0]);
  for (int i = 0; i < 3; i++) MPI_Wait(&requests[(rank + i) % 3], MPI_STATUS_IGNORE);
  CHECK(sum == 3 && largest == 2 && shared == 2 && blocking == 0);

  // Rank 0's wait ends once the others have begun the barrier, though they are busy elsewhere.
  MPI_Ibarrier(WORLD, &requests[3]);
  if (rank == 0) {
    MPI_Wait(&requests[3], MPI_STATUS_IGNORE);
    for (int i = 1; i < size; i++) MPI_Send(&token, 1, MPI_INT, i, 0, WORLD);
  } else {
    MPI_Recv(&token, 1, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Wait(&requests[3], MPI_STATUS_IGNORE);
  }
  CHECK(token == 0);

  // One rank runs far ahead of the others.
  static int values[300];
  static MPI_Request many[300];
  fill(values, 300, rank);
  if (rank != 0) MPI_Barrier(copy);
  for (int i = 0; i < 300; i++) MPI_Ibcast(&values[i], 1, MPI_INT, 0, WORLD, &many[i]);
  if (rank == 0) MPI_Barrier(copy);
  MPI_Waitall(300, many, MPI_STATUSES_IGNORE);
  CHECK(is_filled(values, 300, 0));
  MPI_Comm_free(&copy);
}
