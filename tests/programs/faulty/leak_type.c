// Never frees a type.
// expect: warning leak
// message: the datatype made here is never freed
// message: Call MPI_Type_free
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Datatype two;
  MPI_Type_contiguous(2, MPI_INT, &two);  // here
  MPI_Type_commit(&two);
}
