// Prints a course file whose cluster is two ranks of this machine.
#include <mpi.h>
#include <stdio.h>

// As much as the largest timed inputs, which no core's own cache holds.
enum { LONG_BYTES = 8 << 20 };

static double one_way_seconds(int rank, int bytes, int rounds) {
  static char buffer[LONG_BYTES];
  double start = 0;
  for (int i = -rounds; i < rounds; i++) {  // The first half warms up.
    if (i == 0) start = MPI_Wtime();
    if (rank == 0) MPI_Send(buffer, bytes, MPI_BYTE, 1, 0, MPI_COMM_WORLD);
    MPI_Recv(buffer, bytes, MPI_BYTE, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    if (rank == 1) MPI_Send(buffer, bytes, MPI_BYTE, 0, 0, MPI_COMM_WORLD);
  }
  return (MPI_Wtime() - start) / rounds / 2;
}

int main(int argc, char **argv) {
  int rank = 0;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  double latency = one_way_seconds(rank, 1, 10000);
  double bandwidth = LONG_BYTES / one_way_seconds(rank, LONG_BYTES, 50);
  if (rank == 0) {
    printf("cluster: {latency_us: %.2f, bandwidth_gbit: %.1f, message_us: 0, host_speed: native}\n",
           latency * 1e6, bandwidth * 8e-9);
  }
  return MPI_Finalize();
}
