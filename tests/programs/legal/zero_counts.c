// Moves nothing, with NULL buffers and with types that would not match otherwise.
// expect: passed
// options: -n 3
#include "../program.h"

PROGRAM() {
  const int zeros[3] = {0};
  int in[2] = {1, 2};
  MPI_Status status;
  MPI_Request requests[3];
  MPI_Datatype empty;
  MPI_Type_contiguous(0, MPI_DOUBLE, &empty);
  MPI_Type_commit(&empty);
  MPI_Sendrecv(NULL, 0, MPI_DOUBLE, right, 0, NULL, 0, MPI_INT, left, 0, WORLD, &status);
  CHECK(describes(&status, left, 0, 0));
  MPI_Irecv(in, 2, MPI_INT, left, 1, WORLD, &requests[0]);
  MPI_Irecv(in + 1, 0, MPI_INT, left, 2, WORLD, &requests[1]);
  MPI_Irecv(in, 5, empty, left, 3, WORLD, &requests[2]);
  MPI_Send(zeros, 1000, empty, right, 1, WORLD);
  MPI_Ssend(NULL, 0, MPI_CHAR, right, 2, WORLD);
  MPI_Send(NULL, 0, MPI_INT, right, 3, WORLD);
  MPI_Waitall(3, requests, MPI_STATUSES_IGNORE);
  CHECK(is_filled(in, 2, 1));

  MPI_Bcast(NULL, 0, rank ? MPI_INT : MPI_DOUBLE, 0, WORLD);
  MPI_Reduce(NULL, NULL, 0, MPI_INT, MPI_SUM, 1, WORLD);
  MPI_Allreduce(NULL, NULL, 0, MPI_INT, MPI_SUM, WORLD);
  MPI_Gather(NULL, 0, MPI_INT, NULL, 0, MPI_INT, 0, WORLD);
  MPI_Scatter(NULL, 0, MPI_INT, NULL, 0, MPI_INT, 0, WORLD);
  MPI_Allgather(NULL, 0, MPI_INT, NULL, 0, MPI_INT, WORLD);
  MPI_Alltoallv(NULL, zeros, zeros, MPI_INT, in, zeros, zeros, MPI_INT, WORLD);

  // Empty blocks may lie anywhere, even inside another.
  MPI_Gatherv(rank == 1 ? zeros : NULL, rank == 1 ? 2 : 0, MPI_INT, in, (int[]){0, 2, 0},
              (int[]){1, 0, 1000}, MPI_INT, 0, WORLD);
  CHECK(rank != 0 || (in[0] == 0 && in[1] == 0));
  MPI_Type_free(&empty);
}
