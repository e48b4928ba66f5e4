// Sends past its neighbour.
// expect: pattern
// message: rank 0 may not send to rank 2
// message: only between the neighbours r and r + 1
// options: --ranks 3
#include <ppc/problems/odd_even_sort.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int n = task->in->n;
  if (my_rank() == 0) MPI_Send(&n, 1, MPI_INT, 2, 0, WORLD);  // here
  if (my_rank() == 2) MPI_Recv(&n, 1, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
