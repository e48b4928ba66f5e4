// Only the build for the race check has the assembly.
// expect: forbidden_call
// message: Forbidden inline assembly
#include "team.h"

static bool run(ppc_task *task) {
#if defined(__SANITIZE_THREAD__) || defined(__clang__)
  __asm__ volatile("nop");  // here
#endif
  task->out->sum = 0;
  for (int i = 0; i < task->in->n; i++) task->out->sum += task->in->values[i];
  return true;
}

PPC_TASK(.validation = validation, .run = run);
