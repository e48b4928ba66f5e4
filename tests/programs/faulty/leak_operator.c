// Never frees an operator.
// expect: warning leak
// options: -n 2
#include "../program.h"

static void keep_last(void *first, void *second, int *count, MPI_Datatype *type) {}

PROGRAM() {
  MPI_Op op;
  MPI_Op_create(keep_last, 0, &op);  // here
}
