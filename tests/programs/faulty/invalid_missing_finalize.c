// Returns without MPI_Finalize.
// expect: invalid_argument
// message: MPI_Finalize is missing: the rank ended without it, with status 0
// options: -n 2
#include "../program.h"

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);  // here
  return 0;
}
