// Leaves out the last member of a struct, and so shortens its extent.
// expect: type_mismatch
// message: 12 bytes apart
// message: MPI_Type_create_resized
// options: -n 2
#include "../program.h"

typedef struct {
  float x, y, cached;
} point;

PROGRAM() {
  point *points = calloc(4, sizeof *points);
  MPI_Datatype type;
  MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, 4},
                         (MPI_Datatype[]){MPI_FLOAT, MPI_FLOAT}, &type);
  MPI_Type_commit(&type);
  MPI_Bcast(points, 4, type, 0, WORLD);  // here
  MPI_Type_free(&type);
  free(points);
}
