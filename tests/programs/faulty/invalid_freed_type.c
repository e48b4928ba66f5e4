// Uses a copy of the handle of a freed type.
// expect: invalid_argument
// message: MPI_Bcast: the datatype has been freed
// message: That was at
// options: -n 2
#include "../program.h"

PROGRAM() {
  int values[2] = {0};
  MPI_Datatype two;
  MPI_Type_contiguous(2, MPI_INT, &two);
  MPI_Type_commit(&two);
  MPI_Datatype stale = two;
  MPI_Type_free(&two);
  MPI_Bcast(values, 1, stale, 0, WORLD);  // here
}
