// Never frees an operator.
// expect: warning leak
// message: the operator made here is never freed
// message: Call MPI_Op_free
// options: -n 2
#include "../program.h"

static void keep_last(void *first, void *second, int *count, MPI_Datatype *type) {}

PROGRAM() {
  MPI_Op op;
  MPI_Op_create(keep_last, 0, &op);  // here
}
