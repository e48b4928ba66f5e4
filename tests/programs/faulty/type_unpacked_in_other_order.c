// Unpacks two values in the other order.
// expect: type_mismatch
// message: MPI_Unpack takes byte 0 as MPI_DOUBLE, but it was packed as MPI_INT
// options: -n 2
#include "../program.h"

PROGRAM() {
  char bytes[64];
  int count = 3, at = 0;
  double step = 0.5;
  if (rank == 0) MPI_Pack(&count, 1, MPI_INT, bytes, sizeof bytes, &at, WORLD);
  if (rank == 0) MPI_Pack(&step, 1, MPI_DOUBLE, bytes, sizeof bytes, &at, WORLD);
  MPI_Bcast(bytes, sizeof bytes, MPI_PACKED, 0, WORLD);
  if (rank == 1) MPI_Unpack(bytes, sizeof bytes, &at, &step, 1, MPI_DOUBLE, WORLD);  // here
}
