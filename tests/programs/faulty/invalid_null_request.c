// Gives MPI_Isend nowhere to put the request.
// expect: invalid_argument
// message: MPI_Isend: the pointer to the request is NULL
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Isend(&rank, 1, MPI_INT, right, 0, WORLD, NULL);  // here
}
