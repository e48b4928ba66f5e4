// Asks for its rank before MPI_Init.
// expect: invalid_argument
// message: MPI_Comm_rank is called before MPI_Init
// options: -n 2
#include "../program.h"

int main(int argc, char **argv) {
  MPI_Comm_rank(WORLD, &rank);  // here
  MPI_Init(&argc, &argv);
  MPI_Finalize();
  return 0;
}
