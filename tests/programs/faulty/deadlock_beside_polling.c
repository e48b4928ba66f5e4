// Two ranks wait for each other while a third polls for ever.
// expect: deadlock
// message: some ranks wait for what can never come
// message: Rank 0 waits for rank 1 to send, but that rank is waiting too
// options: -n 3
#include "../program.h"

PROGRAM() {
  int in, flag = 0;
  while (rank == 2 && !flag) MPI_Iprobe(0, 0, WORLD, &flag, MPI_STATUS_IGNORE);
  MPI_Recv(&in, 1, MPI_INT, rank == 0, 0, WORLD, MPI_STATUS_IGNORE);  // here
}
