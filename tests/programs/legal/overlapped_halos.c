// Computes beside pending receives, on the very next elements.
// expect: passed
// options: -n 3
#include "../program.h"

PROGRAM() {
  int cells[6] = {0, rank, 1, 2, rank, 0};
  for (int step = 0; step < 3; step++) {
    MPI_Request requests[2];
    MPI_Irecv(&cells[0], 1, MPI_INT, left, 0, WORLD, &requests[0]);
    MPI_Irecv(&cells[5], 1, MPI_INT, right, 1, WORLD, &requests[1]);
    MPI_Send(&cells[4], 1, MPI_INT, right, 0, WORLD);
    MPI_Send(&cells[1], 1, MPI_INT, left, 1, WORLD);
    for (int i = 2; i < 4; i++) cells[i] = cells[i - 1] + cells[i + 1];
    MPI_Wait(&requests[0], MPI_STATUS_IGNORE);
    CHECK(cells[0] == left);
    MPI_Wait(&requests[1], MPI_STATUS_IGNORE);
    CHECK(cells[5] == right);
  }
}
