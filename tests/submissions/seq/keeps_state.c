// The total lives on from case to case.
// expect: wrong_result
// message: passes when it runs alone
#include <ppc/problems/vector_sum.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  static int64_t total;
  for (int i = 0; i < task->in->n; i++) total += task->in->values[i];
  task->out->sum = total;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
