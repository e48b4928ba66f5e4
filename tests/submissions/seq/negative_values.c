// Wrong on negative values only.
// expect: wrong_result
// message: -1  4294967295  <--
// message: somewhere it passed through 32 bits
#include <ppc/problems/vector_sum.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  task->out->sum = 0;
  for (int i = 0; i < task->in->n; i++) task->out->sum += (uint32_t)task->in->values[i];
  return true;
}

PPC_TASK(.validation = validation, .run = run);
