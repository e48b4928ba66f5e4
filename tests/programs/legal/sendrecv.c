// Exchanges with MPI_Sendrecv: round a ring, with itself, and against plain calls.
// expect: passed
// options: -n 3
#include "../program.h"

PROGRAM() {
  int data[8];
  MPI_Status status;
  MPI_Request request;
  fill(data, 4, rank);
  MPI_Sendrecv(data, 4, MPI_INT, right, 1, data + 4, 4, MPI_INT, left, 1, WORLD, &status);
  CHECK(is_filled(data + 4, 4, left) && describes(&status, left, 1, 4));
  MPI_Sendrecv_replace(data, 4, MPI_INT, left, 2, MPI_ANY_SOURCE, 2, WORLD, &status);
  CHECK(is_filled(data, 4, right) && describes(&status, right, 2, 4));
  MPI_Sendrecv(data, 2, MPI_INT, rank, 3, data + 2, 6, MPI_INT, rank, 3, WORLD, &status);
  CHECK(is_filled(data + 2, 2, right) && describes(&status, rank, 3, 2));
  MPI_Sendrecv_replace(data, 2, MPI_INT, 0, 4, 0, MPI_ANY_TAG, MPI_COMM_SELF, &status);
  CHECK(is_filled(data, 2, right) && describes(&status, 0, 4, 2));
  MPI_Irecv(data, 1, MPI_INT, rank, 5, WORLD, &request);
  MPI_Send(&rank, 1, MPI_INT, rank, 5, WORLD);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  CHECK(data[0] == rank);

  // The two halves are concurrent, so the partner may take them in either order.
  for (int sends_first = 0; sends_first < 2; sends_first++) {
    double real = rank;
    int number = rank;
    if (rank == 0) {
      MPI_Sendrecv(&number, 1, MPI_INT, 1, 6, &real, 1, MPI_DOUBLE, 1, 7, WORLD, &status);
    } else if (rank == 1) {
      if (sends_first) MPI_Send(&real, 1, MPI_DOUBLE, 0, 7, WORLD);
      MPI_Recv(&number, 1, MPI_INT, 0, 6, WORLD, &status);
      if (!sends_first) MPI_Send(&real, 1, MPI_DOUBLE, 0, 7, WORLD);
    }
    CHECK(rank == 2 || (number == 0 && real == 1));
  }
}
