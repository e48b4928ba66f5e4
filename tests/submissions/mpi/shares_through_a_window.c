// Each rank fetches its block from the root's window.
// expect: passed
// options: --ranks 3
#include <ppc/problems/vector_sum.h>
#include <string.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int64_t n = task->in->n;
  MPI_Aint bytes = task->in->values ? n * (MPI_Aint)sizeof(int32_t) : 0;
  int32_t *all = NULL;
  MPI_Win window;
  MPI_Win_allocate(bytes, sizeof *all, MPI_INFO_NULL, WORLD, &all, &window);
  if (bytes) memcpy(all, task->in->values, bytes);
  int first = (int)(n * my_rank() / world_size());
  int count = (int)(n * (my_rank() + 1) / world_size()) - first;
  int32_t *block = calloc(count + 1, sizeof *block);
  MPI_Win_fence(0, window);
  if (count) MPI_Get(block, count, MPI_INT32_T, 0, first, count, MPI_INT32_T, window);
  MPI_Win_fence(0, window);
  MPI_Win_free(&window);
  int64_t sum = 0;
  for (int i = 0; i < count; i++) sum += block[i];
  free(block);
  MPI_Reduce(&sum, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
