// Enters a barrier after MPI_Finalize.
// expect: invalid_argument
// message: MPI_Barrier is called after MPI_Finalize
// message: MPI was finalized at
// options: -n 2
#include "../program.h"

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  MPI_Finalize();
  MPI_Barrier(WORLD);  // here
  return 0;
}
