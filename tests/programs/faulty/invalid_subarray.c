// Makes a subarray that reaches past its array.
// expect: invalid_argument
// message: in dimension 0, 3 elements from 2 on do not fit into 4
// options: -n 2
#include "../program.h"

PROGRAM() {
  const int whole = 4, part = 3, start = 2;
  MPI_Datatype type;
  MPI_Type_create_subarray(1, &whole, &part, &start, MPI_ORDER_C, MPI_INT, &type);  // here
  MPI_Type_free(&type);
}
