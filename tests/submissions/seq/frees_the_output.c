// Frees an array of the framework.
// expect: memory
// message: freed twice
// message: do not free or replace them
// message: It was freed at seq/frees_the_output.c:
#include <ppc/problems/odd_even_sort.h>
#include <stdlib.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  free(task->out->values);  // here
  return true;
}

PPC_TASK(.validation = validation, .run = run);
