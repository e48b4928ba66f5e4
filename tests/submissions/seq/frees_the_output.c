// Frees an array of the framework.
// expect: memory
// message: belong
#include <ppc/problems/odd_even_sort.h>
#include <stdlib.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  free(task->out->values);  // here
  return true;
}

PPC_TASK(.validation = validation, .run = run);
