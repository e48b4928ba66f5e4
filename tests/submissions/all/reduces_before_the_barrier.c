// The master gives MPI a sum to which other threads may still add.
// expect: race
// message: two threads use the same memory
// message: writes atomically at all/reduces_before_the_barrier.c:
// message: reads at all/reduces_before_the_barrier.c:
#include "team.h"
#include "world.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int count = 0;
  int32_t *block = scatter_blocks(in->values, in->n, &count);
  int64_t sum = 0;
#pragma omp parallel
  {
#pragma omp for nowait
    for (int i = 0; i < count; i++) {
#pragma omp atomic
      sum += block[i];
    }
#pragma omp master
    MPI_Reduce(&sum, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  }
  free(block);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
