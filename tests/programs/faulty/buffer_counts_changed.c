// Reuses the counts of a gather that is still pending.
// expect: buffer_in_use
// message: The array of counts of this call was changed
// options: -n 2
#include "../program.h"

PROGRAM() {
  int counts[2] = {1, 1}, starts[2] = {0, 1}, all[2];
  MPI_Request request;
  MPI_Iallgatherv(&rank, 1, MPI_INT, all, counts, starts, MPI_INT, WORLD, &request);  // here
  counts[1] = 0;
  MPI_Wait(&request, MPI_STATUS_IGNORE);
}
