// Uses a type that it has not committed.
// expect: invalid_argument
// message: MPI_Bcast: the datatype has not been committed
// message: Call MPI_Type_commit first
// options: -n 2
#include "../program.h"

PROGRAM() {
  int values[2] = {0};
  MPI_Datatype two;
  MPI_Type_contiguous(2, MPI_INT, &two);
  MPI_Bcast(values, 1, two, 0, WORLD);  // here
  MPI_Type_free(&two);
}
