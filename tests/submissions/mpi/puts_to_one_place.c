// Every rank puts its sum into the same element.
// expect: race
// message: Conflicting accesses
// options: --ranks 2
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int64_t sum = sum_of_my_block(task->in->values, task->in->n);
  MPI_Win window;
  int64_t total = 0;
  MPI_Win_create(&total, sizeof total, sizeof total, MPI_INFO_NULL, WORLD, &window);
  MPI_Win_fence(0, window);
  MPI_Put(&sum, 1, MPI_INT64_T, 0, 0, 1, MPI_INT64_T, window);  // here
  MPI_Win_fence(0, window);
  MPI_Win_free(&window);
  task->out->sum = total;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
