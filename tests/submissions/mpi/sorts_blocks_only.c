// Nothing crosses the boundary between two blocks.
// expect: wrong_result
// message: task->out->values on rank 0: 2 of 2 elements differ
// message: [0]         1       2  <-- first difference
#include <ppc/problems/odd_even_sort.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int count = 0;
  int32_t *block = scatter_blocks(task->in->values, task->in->n, &count);
  for (int phase = 0; phase < count; phase++) {
    for (int i = phase % 2; i + 1 < count; i += 2) {
      if (block[i] <= block[i + 1]) continue;
      int32_t larger = block[i];
      block[i] = block[i + 1];
      block[i + 1] = larger;
    }
  }
  int counts[8];
  int starts[8] = {0};
  MPI_Allgather(&count, 1, MPI_INT, counts, 1, MPI_INT, WORLD);
  for (int rank = 1; rank < world_size(); rank++)
    starts[rank] = starts[rank - 1] + counts[rank - 1];
  MPI_Gatherv(block, count, MPI_INT32_T, task->out->values, counts, starts, MPI_INT32_T, 0, WORLD);
  free(block);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
