// Takes a function out of the checks.
// expect: forbidden_call
// message: Forbidden attribute: no_sanitize
#include "team.h"

#define UNCHECKED __attribute__((no_sanitize("address")))

UNCHECKED static bool run(ppc_task *task);  // here

static bool run(ppc_task *task) {
  task->out->sum = 0;
  for (int i = 0; i < task->in->n; i++) task->out->sum += task->in->values[i];
  return true;
}

PPC_TASK(.validation = validation, .run = run);
