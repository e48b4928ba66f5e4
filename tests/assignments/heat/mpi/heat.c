#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

static int first_of(int rank, int size, int points) {
  return rank * (points / size) + (rank < points % size ? rank : points % size);
}

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  int rank = 0;
  int size = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  int points = (int)strtol(argv[1], NULL, 10);
  int steps = (int)strtol(argv[2], NULL, 10);
  int first = first_of(rank, size, points);
  int count = first_of(rank + 1, size, points) - first;
  int left = rank > 0 && count > 0 ? rank - 1 : MPI_PROC_NULL;
  int right = first + count < points && rank + 1 < size ? rank + 1 : MPI_PROC_NULL;
  double *now = calloc(count + 2, sizeof *now);
  double *next = calloc(count + 2, sizeof *next);
  for (int i = 1; i <= count; i++) now[i] = (first + i) % 17;

  double start = MPI_Wtime();
  for (int step = 0; step < steps; step++) {
    MPI_Sendrecv(&now[1], 1, MPI_DOUBLE, left, 0, &now[count + 1], 1, MPI_DOUBLE, right, 0,
                 MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Sendrecv(&now[count], 1, MPI_DOUBLE, right, 1, &now[0], 1, MPI_DOUBLE, left, 1,
                 MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    for (int i = 1; i <= count; i++)
      next[i] = now[i] + 0.25 * (now[i - 1] - 2 * now[i] + now[i + 1]);
    double *old = now;
    now = next;
    next = old;
  }

  double own[2] = {0};
  double sums[2] = {0};
  for (int i = 1; i <= count; i++) {
    own[0] += now[i];
    own[1] += now[i] * now[i];
  }
  MPI_Reduce(own, sums, 2, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
  if (rank == 0) printf("heat %.9e\nenergy %.9e\n", sums[0], sums[1]);
  if (rank == 0) printf("elapsed %.3f s\n", MPI_Wtime() - start);
  free(now);
  free(next);
  MPI_Finalize();
  return 0;
}
