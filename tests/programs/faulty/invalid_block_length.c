// Makes a vector with a negative block length.
// expect: invalid_argument
// message: MPI refused MPI_Type_vector:
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Datatype type;
  MPI_Type_vector(2, -1, 2, MPI_INT, &type);  // here
  MPI_Type_free(&type);
}
