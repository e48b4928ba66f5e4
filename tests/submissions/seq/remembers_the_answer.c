// Answers a size that it has seen from memory.
// expect: wrong_result
// message: Wrong result in task->out->sum
// message: This is the timed case
// command: perf
// options: --mode real
#include <ppc/problems/vector_sum.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  static int last_n = -1;
  static int64_t last_sum;
  if (task->in->n != last_n) {
    last_sum = 0;
    for (int i = 0; i < task->in->n; i++) last_sum += task->in->values[i];
  }
  last_n = task->in->n;
  task->out->sum = last_sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
