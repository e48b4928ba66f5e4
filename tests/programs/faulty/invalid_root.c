// Names a root that does not exist.
// expect: invalid_argument
// message: MPI_Bcast: the root is 2, but the ranks are 0 to 1
// options: -n 2
#include "../program.h"

PROGRAM() {
  int value = 0;
  MPI_Bcast(&value, 1, MPI_INT, size, WORLD);  // here
}
