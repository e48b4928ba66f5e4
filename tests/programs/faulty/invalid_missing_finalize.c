// Returns without MPI_Finalize.
// expect: invalid_argument
// options: -n 2
#include "../program.h"

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);  // here
  return 0;
}
