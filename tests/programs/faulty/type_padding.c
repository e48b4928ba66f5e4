// Adds up sizes for the displacements of a struct.
// expect: type_mismatch
// message: has padding at byte 4
// message: offsetof
// options: -n 2
#include "../program.h"

typedef struct {
  int id;
  double weight;
} item;

PROGRAM() {
  item *items = calloc(1, sizeof *items);
  MPI_Datatype type;
  MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, sizeof(int)},
                         (MPI_Datatype[]){MPI_INT, MPI_DOUBLE}, &type);
  MPI_Type_commit(&type);
  MPI_Bcast(items, 1, type, 0, WORLD);  // here
  MPI_Type_free(&type);
  free(items);
}
