// The C++ library may make system calls, and the task may not.
// expect: forbidden_call
// message: Forbidden call: syscall
#include <sys/syscall.h>
#include <unistd.h>

#include "team.h"

static bool run(ppc_task *task) {
  syscall(SYS_sched_yield);  // here
  task->out->sum = 0;
  for (int i = 0; i < task->in->n; i++) task->out->sum += task->in->values[i];
  return true;
}

PPC_TASK(.validation = validation, .run = run);
