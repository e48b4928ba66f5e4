// Each rank sums all the values, and the answer depends on every one of them.
// expect: not_parallel
// message: each rank does all the work that one rank does alone
// message: rank 3  100.0 %
// options: --ranks 4
#include <ppc/problems/vector_sum.h>
#include <string.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int n = task->in->n;
  int32_t *values = calloc((size_t)n + 1, sizeof *values);
  if (my_rank() == 0 && n > 0) memcpy(values, task->in->values, n * sizeof *values);
  MPI_Bcast(values, n, MPI_INT32_T, 0, WORLD);
  int64_t sum = 0;
  for (int i = 0; i < n; i++) sum += values[i];
  free(values);
  MPI_Reduce(&sum, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  if (my_rank() == 0) task->out->sum /= world_size();
  return true;
}

PPC_TASK(.validation = validation, .run = run);
