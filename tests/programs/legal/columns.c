// Has interleaved columns of one matrix in flight, and writes the column between them.
// expect: passed
// options: -n 2
#include "../program.h"

enum { N = 6 };

PROGRAM() {
  int matrix[N][N], gathered[N][2], mine[N];
  MPI_Datatype column, tall, narrow;
  MPI_Request requests[5];
  MPI_Status status;
  MPI_Type_vector(N, 1, N, MPI_INT, &column);
  MPI_Type_commit(&column);
  fill(&matrix[0][0], N * N, 100 * rank);
  for (int i = 0; i < 2; i++) MPI_Irecv(&matrix[0][2 * i], 1, column, left, i, WORLD, &requests[i]);
  MPI_Irecv(&matrix[0][4], 1, column, left, 2, WORLD, &requests[2]);
  MPI_Isend(&matrix[0][1], 1, column, right, 0, WORLD, &requests[3]);
  MPI_Isend(&matrix[0][1], 1, column, right, 1, WORLD, &requests[4]);
  for (int i = 0; i < N; i++) matrix[i][3] = -rank;
  MPI_Send(&matrix[0][1], 1, column, right, 2, WORLD);
  MPI_Sendrecv(&matrix[0][3], 1, column, right, 3, &matrix[0][5], 1, column, left, 3, WORLD,
               &status);
  MPI_Waitall(5, requests, MPI_STATUSES_IGNORE);
  for (int i = 0; i < N; i++) {
    for (int j = 0; j < N; j += 2) CHECK(matrix[i][j] == 100 * left + N * i + 1);
    CHECK(matrix[i][3] == -rank && matrix[i][5] == -left);
  }

  // The blocks of a gather interleave when the extent is less than the span.
  MPI_Type_vector(N, 1, 2, MPI_INT, &tall);
  MPI_Type_create_resized(tall, 0, sizeof(int), &narrow);
  MPI_Type_commit(&narrow);
  fill(mine, N, 10 * rank);
  MPI_Allgather(mine, N, MPI_INT, gathered, 1, narrow, WORLD);
  for (int i = 0; i < N; i++) CHECK(gathered[i][0] == i && gathered[i][1] == 10 + i);
  MPI_Gatherv(mine, N, MPI_INT, gathered, (int[]){1, 1}, (int[]){1, 0}, narrow, 0, WORLD);
  CHECK(rank != 0 || (gathered[N - 1][1] == N - 1 && gathered[0][0] == 10));
  MPI_Type_free(&column);
  MPI_Type_free(&tall);
  MPI_Type_free(&narrow);
}
