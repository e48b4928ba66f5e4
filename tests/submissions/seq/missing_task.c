// Never names its stages.
// expect: build
// message: No file in seq/ has PPC_TASK
#include <ppc/problems/vector_sum.h>

bool run(ppc_task *task) {
  task->out->sum = 0;
  for (int i = 0; i < task->in->n; i++) task->out->sum += task->in->values[i];
  return true;
}
