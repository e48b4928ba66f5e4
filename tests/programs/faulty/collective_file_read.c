// Only the ranks with data make a collective read.
// expect: collective_mismatch
// message: MPI_File_read_all
// message: MPI_File_close
// options: -n 3
#include "../program.h"

PROGRAM() {
  MPI_File file;
  int value = 0;
  MPI_File_open(WORLD, "values", MPI_MODE_CREATE | MPI_MODE_RDWR | MPI_MODE_DELETE_ON_CLOSE,
                MPI_INFO_NULL, &file);
  if (rank < 2) MPI_File_read_all(file, &value, 1, MPI_INT, MPI_STATUS_IGNORE);  // here
  MPI_File_close(&file);
}
