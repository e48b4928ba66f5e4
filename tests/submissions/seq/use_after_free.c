// Reads what it has freed.
// expect: memory
// message: used after it was freed
// message: It was allocated at seq/use_after_free.c:
// message: It was freed at seq/use_after_free.c:
#include <ppc/problems/vector_sum.h>
#include <stdlib.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int64_t *sum = calloc(1, sizeof *sum);
  free(sum);
  task->out->sum = *sum;  // here
  return true;
}

PPC_TASK(.validation = validation, .run = run);
