// Wasteful, and parallel all the same: each rank walks all the values to find its own.
// expect: passed
// options: --ranks 4
#include <ppc/problems/vector_sum.h>
#include <string.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int n = task->in->n;
  int rank = my_rank();
  int size = world_size();
  int32_t *values = calloc((size_t)n + 1, sizeof *values);
  if (rank == 0 && n > 0) memcpy(values, task->in->values, n * sizeof *values);
  MPI_Bcast(values, n, MPI_INT32_T, 0, WORLD);
  int64_t sum = 0;
  for (int i = 0; i < n; i++) {
    if (i % size == rank) sum += values[i];
  }
  free(values);
  MPI_Reduce(&sum, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
