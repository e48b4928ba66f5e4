// Counts a message of doubles in ints.
// expect: type_mismatch
// message: MPI_Get_count counts in MPI_INT, but the message holds MPI_DOUBLE
// options: -n 2
#include "../program.h"

PROGRAM() {
  double values[8] = {0};
  int count = 0;
  MPI_Status status;
  if (rank == 0) MPI_Send(values, 2, MPI_DOUBLE, 1, 0, WORLD);
  if (rank == 0) return;
  MPI_Probe(0, 0, WORLD, &status);
  MPI_Get_count(&status, MPI_INT, &count);  // here
  MPI_Recv(values, count, MPI_DOUBLE, 0, 0, WORLD, &status);
}
