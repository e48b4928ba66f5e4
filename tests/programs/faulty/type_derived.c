// The two sides list the members of a struct in different orders.
// expect: type_mismatch
// message: a message is received as another type
// message: MPI_Send to rank 1, tag 0: 1 x {MPI_DOUBLE, MPI_INT}
// message: MPI_Recv from rank 0, tag 0: 1 x {MPI_INT, MPI_DOUBLE}
// options: -n 2
#include "../program.h"

PROGRAM() {
  void *data = calloc(2, 8);
  MPI_Datatype members[2] = {MPI_INT, MPI_INT}, type;
  members[rank] = MPI_DOUBLE;
  MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, 8}, members, &type);
  MPI_Type_commit(&type);
  if (rank == 0) MPI_Send(data, 1, type, 1, 0, WORLD);
  if (rank == 1) MPI_Recv(data, 1, type, 0, 0, WORLD, MPI_STATUS_IGNORE);  // here
  MPI_Type_free(&type);
  free(data);
}
