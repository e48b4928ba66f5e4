// Enters a barrier after MPI_Finalize.
// expect: invalid_argument
// options: -n 2
#include "../program.h"

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  MPI_Finalize();
  MPI_Barrier(WORLD);  // here
  return 0;
}
