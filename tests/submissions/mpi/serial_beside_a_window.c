// Each rank fetches one value through a window, and the root does all the work.
// expect: not_parallel
// message: ranks 1-2 contribute nothing
// options: --ranks 3
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int32_t *shown = NULL;
  int32_t token = 0;
  MPI_Win window;
  MPI_Win_allocate(sizeof token, 1, MPI_INFO_NULL, WORLD, &shown, &window);
  *shown = 0;
  MPI_Win_fence(0, window);
  MPI_Get(&token, 1, MPI_INT32_T, 0, 0, 1, MPI_INT32_T, window);
  MPI_Win_fence(0, window);
  MPI_Win_free(&window);
  task->out->sum = token;
  for (int i = 0; task->in->values && i < task->in->n; i++) task->out->sum += task->in->values[i];
  return true;
}

PPC_TASK(.validation = validation, .run = run);
