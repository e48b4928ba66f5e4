// Has receives pending into neighbouring halves of words, and uses each as it comes.
// expect: passed
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int64_t sum = sum_of_my_block(task->in->values, task->in->n);
  int32_t halves[2 * 64 + 1] = {0};
  MPI_Request requests[2 * 64];
  int count = my_rank() == 0 ? 2 * world_size() : 0;
  for (int i = count - 1; i >= 0; i--)
    MPI_Irecv(&halves[i + 1], 1, MPI_INT32_T, i / 2, i % 2, WORLD, &requests[i]);
  int32_t mine[] = {(int32_t)(sum / (1 << 30)), (int32_t)(sum % (1 << 30))};
  for (int half = 0; half < 2; half++) MPI_Send(&mine[half], 1, MPI_INT32_T, 0, half, WORLD);
  task->out->sum = halves[0];
  for (int i = 0; i < count; i++) {
    MPI_Wait(&requests[i], MPI_STATUS_IGNORE);
    task->out->sum += (int64_t)halves[i + 1] * (i % 2 ? 1 : 1 << 30);
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
