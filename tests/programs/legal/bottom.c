// Addresses stack, static and heap variables absolutely, from MPI_BOTTOM.
// expect: passed
// options: -n 2
#include "../program.h"

static double real;

static MPI_Datatype absolute(void *number, void *other) {
  MPI_Aint addresses[2];
  MPI_Datatype type;
  MPI_Get_address(number, &addresses[0]);
  MPI_Get_address(other, &addresses[1]);
  MPI_Type_create_struct(2, (int[]){1, 1}, addresses, (MPI_Datatype[]){MPI_INT, MPI_DOUBLE}, &type);
  MPI_Type_commit(&type);
  return type;
}

PROGRAM() {
  int number = rank, in = -1;
  double *heap = malloc(sizeof *heap);
  MPI_Datatype out_type = absolute(&number, &real), in_type = absolute(&in, heap);
  MPI_Request requests[2];
  real = rank + 0.5;
  MPI_Irecv(MPI_BOTTOM, 1, in_type, left, 0, WORLD, &requests[0]);
  MPI_Isend(MPI_BOTTOM, 1, out_type, right, 0, WORLD, &requests[1]);
  MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
  CHECK(in == left && *heap == left + 0.5);
  number += 10;
  MPI_Sendrecv(MPI_BOTTOM, 1, out_type, right, 0, MPI_BOTTOM, 1, in_type, left, 0, WORLD,
               MPI_STATUS_IGNORE);
  CHECK(in == left + 10);
  MPI_Bcast(MPI_BOTTOM, 1, out_type, 1, WORLD);
  CHECK(number == 11 && real == 1.5);
  MPI_Type_free(&out_type);
  MPI_Type_free(&in_type);
  free(heap);
}
