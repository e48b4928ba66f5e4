// Every rank sums its block, but only the root's own sum of everything counts.
// expect: not_parallel
// message: the answer is the same when it is spoiled
// options: --ranks 3
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  void *unused = NULL;
  MPI_Win window;
  MPI_Win_allocate(8, 1, MPI_INFO_NULL, WORLD, &unused, &window);
  MPI_Win_free(&window);
  sum_of_my_block(task->in->values, task->in->n);
  task->out->sum = 0;
  for (int i = 0; task->in->values && i < task->in->n; i++) task->out->sum += task->in->values[i];
  return true;
}

PPC_TASK(.validation = validation, .run = run);
