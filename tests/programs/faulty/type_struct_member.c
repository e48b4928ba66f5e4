// Describes a struct with the wrong type for one member.
// expect: type_mismatch
// message: the member `weight` of `item` holds float, but MPI_Bcast takes it as MPI_INT
// options: -n 2
#include "../program.h"

PROGRAM() {
  struct {
    int count;
    float weight;
  } item = {0};
  MPI_Datatype type;
  MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, 4}, (MPI_Datatype[]){MPI_INT, MPI_INT},
                         &type);
  MPI_Type_commit(&type);
  MPI_Bcast(&item, 1, type, 0, WORLD);  // here
  MPI_Type_free(&type);
}
