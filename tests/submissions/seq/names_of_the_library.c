// Its own functions win over those of libc.
// expect: passed
#include <ppc/problems/vector_sum.h>

int wait(void) { return 0; }
int64_t step(int64_t sum, int32_t value) { return sum + value; }

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  task->out->sum = wait();
  for (int i = 0; i < task->in->n; i++) task->out->sum = step(task->out->sum, task->in->values[i]);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
