// Prints without end.
// expect: resource_limit
// message: Too much output
// message: 8 MiB of output
#include <ppc/problems/vector_sum.h>
#include <stdio.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  while (task) puts("and again, and again, and again, and again");
  return true;
}

PPC_TASK(.validation = validation, .run = run);
