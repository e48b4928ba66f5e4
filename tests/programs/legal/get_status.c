// Uses the buffers once MPI_Request_get_status reports completion, and waits only later.
// expect: passed
// options: -n 2
#include "../program.h"

PROGRAM() {
  int out = rank, in = -1, flag;
  MPI_Request requests[2];
  MPI_Status status;
  MPI_Request_get_status(MPI_REQUEST_NULL, &flag, &status);
  CHECK(flag && is_empty(&status));
  MPI_Irecv(&in, 1, MPI_INT, MPI_ANY_SOURCE, 5, WORLD, &requests[0]);
  MPI_Request_get_status(requests[0], &flag, MPI_STATUS_IGNORE);
  CHECK(!flag);
  MPI_Barrier(WORLD);
  MPI_Isend(&out, 1, MPI_INT, right, 5, WORLD, &requests[1]);
  while (!flag) MPI_Request_get_status(requests[0], &flag, &status);
  CHECK(in == left && describes(&status, left, 5, 1));
  for (flag = 0; !flag;) MPI_Request_get_status(requests[1], &flag, MPI_STATUS_IGNORE);
  in = out = 99;
  MPI_Wait(&requests[0], &status);
  CHECK(in == 99 && describes(&status, left, 5, 1));
  MPI_Request_free(&requests[1]);
}
