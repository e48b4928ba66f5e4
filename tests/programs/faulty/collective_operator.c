// One rank reduces with another operator.
// expect: collective_mismatch
// message: the ranks name different operators
// message: MPI_Allreduce with MPI_SUM
// message: MPI_Allreduce with MPI_MAX
// options: -n 3
#include "../program.h"

PROGRAM() {
  int result;
  MPI_Allreduce(&rank, &result, 1, MPI_INT, rank == 2 ? MPI_MAX : MPI_SUM, WORLD);  // here
}
