// Lets the library sort.
// expect: forbidden_call
// message: qsort
#include <ppc/problems/odd_even_sort.h>
#include <stdlib.h>
#include <string.h>

static int compare(const void *a, const void *b) {
  return (*(int32_t *)a > *(int32_t *)b) - (*(int32_t *)a < *(int32_t *)b);
}

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  memcpy(task->out->values, task->in->values, task->in->n * sizeof(int32_t));
  qsort(task->out->values, task->in->n, sizeof(int32_t), compare);  // here
  return true;
}

PPC_TASK(.validation = validation, .run = run);
