// Receives less than there is room for, down to part of one derived element.
// expect: passed
// options: -n 2
#include <stddef.h>

#include "../program.h"

typedef struct {
  int numbers[2];
  double real;
} record;

PROGRAM() {
  int out[5], in[12], count, elements;
  MPI_Status status;
  MPI_Datatype strided, mixed;
  fill(out, 5, 100);
  fill(in, 12, 0);
  MPI_Sendrecv(out, 3, MPI_INT, right, 0, in, 12, MPI_INT, left, 0, WORLD, &status);
  CHECK(describes(&status, left, 0, 3) && is_filled(in, 3, 100) && is_filled(in + 3, 9, 3));

  MPI_Type_vector(3, 1, 2, MPI_INT, &strided);
  MPI_Type_commit(&strided);
  fill(in, 12, 0);
  MPI_Sendrecv(out, 5, MPI_INT, right, 0, in, 2, strided, left, 0, WORLD, &status);
  MPI_Get_count(&status, strided, &count);
  MPI_Get_elements(&status, strided, &elements);
  CHECK(count == MPI_UNDEFINED && elements == 5);
  CHECK(in[4] == 102 && in[5] == 103 && in[6] == 6 && in[7] == 104 && in[9] == 9);

  record target = {{0, 0}, 0.5};
  MPI_Type_create_struct(2, (int[]){2, 1}, (MPI_Aint[]){0, offsetof(record, real)},
                         (MPI_Datatype[]){MPI_INT, MPI_DOUBLE}, &mixed);
  MPI_Type_commit(&mixed);
  for (int sent = 1; sent <= 2; sent++) {
    MPI_Sendrecv(out, sent, MPI_INT, right, 0, &target, 1, mixed, left, 0, WORLD, &status);
    MPI_Get_elements(&status, mixed, &elements);
    CHECK(elements == sent && is_filled(target.numbers, sent, 100) && target.real == 0.5);
  }
  MPI_Type_free(&strided);
  MPI_Type_free(&mixed);
}
