// Deadlocks only if the last worker is heard first, and then the middle one.
// expect: deadlock
// message: an order that the search chose
// message: MPI_Recv took rank 3, then 2
// options: -n 4 --explore
#include "../program.h"

PROGRAM() {
  int order[3];
  if (rank > 0) MPI_Send(&rank, 1, MPI_INT, 0, 0, WORLD);
  for (int i = 0; rank == 0 && i < 3; i++)
    MPI_Recv(&order[i], 1, MPI_INT, MPI_ANY_SOURCE, 0, WORLD, MPI_STATUS_IGNORE);
  if (rank == 0 && order[0] == 3 && order[1] == 2)
    MPI_Probe(1, 0, WORLD, MPI_STATUS_IGNORE);  // here
}
