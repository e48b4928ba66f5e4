// Gives MPI_Test nowhere to put the flag.
// expect: invalid_argument
// message: MPI_Test: the pointer to the flag is NULL
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Request request = MPI_REQUEST_NULL;
  MPI_Test(&request, NULL, MPI_STATUS_IGNORE);  // here
}
