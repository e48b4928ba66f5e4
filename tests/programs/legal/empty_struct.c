// Makes an empty struct type under the handle of a freed type.
// expect: passed
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Datatype type;
  MPI_Type_contiguous(2, MPI_INT, &type);
  MPI_Type_free(&type);
  MPI_Type_create_struct(0, (int[]){0}, (MPI_Aint[]){0}, (MPI_Datatype[]){MPI_INT}, &type);
  MPI_Type_commit(&type);
  MPI_Bcast(&rank, 1, type, 0, WORLD);
  MPI_Type_free(&type);
}
