// Has no base case.
// expect: crash
// message: Stack overflow: a recursion never ends
#include <ppc/problems/vector_sum.h>

static int64_t depth(int n) { return n < 0 ? 0 : 1 + depth(n); }  // here

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  task->out->sum = depth(task->in->n);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
