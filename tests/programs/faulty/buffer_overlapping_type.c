// Receives with a type whose blocks overlap.
// expect: buffer_in_use
// message: MPI_Recv: the receive datatype covers some bytes twice
// options: -n 2
#include "../program.h"

PROGRAM() {
  int values[4] = {0};
  MPI_Datatype type;
  MPI_Type_vector(2, 2, 1, MPI_INT, &type);
  MPI_Type_commit(&type);
  if (rank == 0) MPI_Send(values, 4, MPI_INT, 1, 0, WORLD);
  if (rank == 1) MPI_Recv(values, 1, type, 0, 0, WORLD, MPI_STATUS_IGNORE);  // here
  MPI_Type_free(&type);
}
