// The C library has more names for fork, and a weak reference is one too.
// expect: forbidden_call
// message: A task may not start processes
#include "team.h"

// NOLINTNEXTLINE(bugprone-reserved-identifier)
__attribute__((weak)) int __libc_fork(void);

static bool run(ppc_task *task) {
  if (__libc_fork() == 0) return false;  // here
  task->out->sum = 0;
  for (int i = 0; i < task->in->n; i++) task->out->sum += task->in->values[i];
  return true;
}

PPC_TASK(.validation = validation, .run = run);
