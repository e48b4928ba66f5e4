// A race in every rank.
// expect: race
// message: two threads use the same memory
// message: writes at all/missing_reduction.c:
// message: It is a local variable
// message: use a reduction clause
#include "team.h"
#include "world.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int count = 0;
  int32_t *block = scatter_blocks(in->values, in->n, &count);
  int64_t sum = 0;
#pragma omp parallel for
  for (int i = 0; i < count; i++) sum += block[i];  // here
  free(block);
  MPI_Reduce(&sum, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
