// Splits by a negative colour.
// expect: invalid_argument
// message: MPI_Comm_split: the colour is negative (-5)
// message: pass MPI_UNDEFINED
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Comm part;
  MPI_Comm_split(WORLD, -5, 0, &part);  // here
  MPI_Comm_free(&part);
}
