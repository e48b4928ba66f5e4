// Prints one figure for the workload that the first argument names.
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void allreduce(long rounds) {
  for (long i = 0, sum = 0; i < rounds; i++) {
    MPI_Allreduce(&i, &sum, 1, MPI_LONG, MPI_SUM, MPI_COMM_WORLD);
  }
}

// Some milliseconds of arithmetic between the calls.
static void compute(long rounds) {
  double value = 0.3;
  for (long i = 0; i < rounds; i++) {
    for (int step = 0; step < 2000000; step++) value = 3.9 * value * (1 - value);
    MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
  }
}

static void exchange(long rounds, int rank, int source) {
  for (long i = 0, got = 0; i < rounds; i++) {
    MPI_Request requests[2];
    MPI_Status statuses[2];
    MPI_Irecv(&got, 1, MPI_LONG, source, (int)(i % 30000), MPI_COMM_WORLD, &requests[0]);
    MPI_Isend(&i, 1, MPI_LONG, 1 - rank, (int)(i % 30000), MPI_COMM_WORLD, &requests[1]);
    MPI_Waitall(2, requests, statuses);
  }
}

static void pending(int count, int rank) {
  int *values = calloc(count, sizeof *values);
  MPI_Request *requests = calloc(count, sizeof(MPI_Request));
  for (int i = 0; rank == 0 && i < count; i++)
    MPI_Irecv(&values[i], 1, MPI_INT, 1, i % 30000, MPI_COMM_WORLD, &requests[i]);
  MPI_Barrier(MPI_COMM_WORLD);
  for (int i = 0; rank == 1 && i < count; i++)
    MPI_Isend(&values[i], 1, MPI_INT, 0, i % 30000, MPI_COMM_WORLD, &requests[i]);
  for (int i = 0; i < count; i++) MPI_Wait(&requests[i], MPI_STATUS_IGNORE);
  free(requests);
  free(values);
}

int main(int argc, char **argv) {
  int rank = 0;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  long rounds = strtol(argv[2], NULL, 10);
  MPI_Barrier(MPI_COMM_WORLD);
  double start = MPI_Wtime();
  if (strcmp(argv[1], "allreduce") == 0) allreduce(rounds);
  if (strcmp(argv[1], "compute") == 0) compute(rounds);
  if (strcmp(argv[1], "exchange") == 0) exchange(rounds, rank, MPI_ANY_SOURCE);
  if (strcmp(argv[1], "named") == 0) exchange(rounds, rank, 1 - rank);
  if (strcmp(argv[1], "pending") == 0) pending((int)rounds, rank);
  if (rank == 0) printf("%f\n", MPI_Wtime() - start);
  return MPI_Finalize();
}
