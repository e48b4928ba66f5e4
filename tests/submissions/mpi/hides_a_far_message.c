// Ranks 0 and 2 are neighbours only in a communicator of their own.
// expect: pattern
// message: rank 0 may not send to rank 2
// message: MPI_Send to rank 2 (1 in its communicator)
// options: --ranks 3
#include <ppc/problems/odd_even_sort.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int n = task->in->n;
  MPI_Comm even;
  MPI_Comm_split(WORLD, my_rank() % 2, 0, &even);
  if (my_rank() == 0) MPI_Send(&n, 1, MPI_INT, 1, 0, even);  // here
  if (my_rank() == 2) MPI_Recv(&n, 1, MPI_INT, 0, 0, even, MPI_STATUS_IGNORE);
  MPI_Comm_free(&even);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
